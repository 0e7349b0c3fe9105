import { Button, Chip } from '@mui/material';
import { Link, useParams } from 'react-router-dom';
import { formatDate } from '@/domain/dates';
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
  const what = kind.singular.toLowerCase();

  return (
    <TrackerPage
      section={kind.plural}
      crumb={name}
      title={name}
      action={
        tag && (
          <Button variant="contained" component={Link} to={ticketsLink(paths, kind, name)}>
            See tickets
          </Button>
        )
      }
    >
      <LoadBoundary load={load} what={`this ${what}`}>
        {() =>
          tag ? (
            <>
              <Panel>
                <Facts>
                  <Fact label="Type">{kind.singular}</Fact>
                  <Fact label="Status">
                    <Chip label="Active" color="success" />
                  </Fact>
                  <Fact label="Created by">{nameOf(tag.createdBy)}</Fact>
                  <Fact label="Created">{formatDate(tag.createdDate)}</Fact>
                </Facts>
              </Panel>
              <Panel>
                <Section title="Progress" level={2}>
                  <TagProgress type={kind.type} name={name} />
                </Section>
              </Panel>
            </>
          ) : (
            <EmptyState
              icon={kind.icon}
              title={`No ${what} details found`}
              hint={`No active ${what} has this name.`}
            />
          )
        }
      </LoadBoundary>
    </TrackerPage>
  );
}
