import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Chip } from '@mui/material';
import { Link, useParams } from 'react-router-dom';
import { formatDate } from '@/domain/dates';
import { translate } from '@/domain/i18n';
import { usePersonName } from '@/resources/orguser/usePersonName';
import { useTags } from '@/resources/tag/tagSlice';
import { useUnit } from '@/session/useUnit';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { Panel } from '@/shared/ui/layout/Panel';
import { Section } from '@/shared/ui/layout/Section';
import { PROJECT, SPRINT, ticketsLink } from '@/widgets/tags/tagKinds';
import { TrackerPage } from '../TrackerPage';
import { TagProgress } from './TagProgress';

/** One project or one sprint, whichever the address names. */
export default function TagPage() {
  const { project, sprint = '' } = useParams();
  const [kind, name] = project === undefined ? [SPRINT, sprint] : [PROJECT, project];
  const { paths } = useUnit();
  const nameOf = usePersonName();
  const load = useTags(kind.type);
  const tag = load.data?.find(({ identifier }) => identifier === name);

  return (
    <TrackerPage
      section={kind.listPath}
      crumb={name}
      title={name}
      action={
        tag && (
          <Button variant="contained" component={Link} to={ticketsLink(paths, kind, name)}>
            <Trans>See tickets</Trans>
          </Button>
        )
      }
    >
      <LoadBoundary load={load} errorTitle={t`Could not load the details`}>
        {() =>
          tag ? (
            <>
              <Panel>
                <Facts>
                  <Fact label={t`Type`}>{translate(kind.singular)}</Fact>
                  <Fact label={t`Status`}>
                    <Chip label={t`Active`} color="success" />
                  </Fact>
                  <Fact label={t`Created by`}>{nameOf(tag.createdBy)}</Fact>
                  <Fact label={t`Created`}>{formatDate(tag.createdDate)}</Fact>
                </Facts>
              </Panel>
              <Panel>
                <Section title={t`Progress`} level={2}>
                  <TagProgress type={kind.type} name={name} />
                </Section>
              </Panel>
            </>
          ) : (
            <EmptyState
              icon={kind.icon}
              title={translate(kind.notFound)}
              hint={t`None that is active has this name.`}
            />
          )
        }
      </LoadBoundary>
    </TrackerPage>
  );
}
