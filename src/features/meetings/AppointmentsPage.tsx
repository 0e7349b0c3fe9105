import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { ABOUT_PARAM } from '@/resources/booking/meetingAbout';
import { useUnit } from '@/session/useUnit';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { AddButton } from '@/shared/ui/buttons/AddButton';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { Section } from '@/shared/ui/layout/Section';
import { Meetings } from './Meetings';
import { NewBookingForm } from './NewBookingForm';

/** The meetings that this unit has asked for. With `about`, a new one is ready above them. */
export default function AppointmentsPage() {
  const { paths, chain } = useUnit();
  const [params] = useQueryParams();
  const about = params.get(ABOUT_PARAM);
  const hasParent = chain.length > 1;

  return (
    <Page
      title={t`Meetings`}
      description={t`Book a meeting with your channel partner.`}
      action={
        hasParent &&
        !about && (
          <AddButton to={paths.newBooking}>
            <Trans>Book a meeting</Trans>
          </AddButton>
        )
      }
      narrow
    >
      {about && (
        <Panel>
          <Section title={t`Book a meeting with your channel partner`} level={2}>
            <NewBookingForm about={about} />
          </Section>
        </Panel>
      )}
      <Meetings
        list="made"
        emptyTitle={t`No meetings found`}
        emptyHint={t`Your channel partner can help with a loan, a project report or an investment.`}
      />
    </Page>
  );
}
