import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Link as TextLink, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDate, formatDateTime, timeOf } from '@/domain/dates';
import { useBookings } from '@/resources/booking/bookingSlice';
import { downloadFile } from '@/resources/document/fileTransfers';
import { isOutOfReach } from '@/resources/orgunit/apiAs';
import { useClientReports } from '@/resources/report/clientReportsSlice';
import { useUnit } from '@/session/useUnit';
import { unitPaths } from '@/shared/paths/unitPaths';
import { useAppDispatch } from '@/shared/store/hooks';
import { deriveLoad } from '@/shared/store/load';
import { ActionButton } from '@/shared/ui/buttons/ActionButton';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { Section } from '@/shared/ui/layout/Section';
import { FileCard } from '@/widgets/files/FileCard';

const None = ({ children }: { children: ReactNode }) => (
  <Typography color="textSecondary">{children}</Typography>
);

export function ClientReports({ ouid }: { ouid: string }) {
  const dispatch = useAppDispatch();
  const load = useClientReports(ouid);
  const isReachable = !isOutOfReach(load.error);
  return (
    <Section
      title={t`Saved reports`}
      level={2}
      action={
        isReachable &&
        load.data && (
          <Button size="small" component={Link} to={unitPaths(ouid).projectReport}>
            <Trans>Prepare a report</Trans>
          </Button>
        )
      }
    >
      {isReachable ? (
        <LoadBoundary
          load={load}
          errorTitle={t`Could not load the details`}
          empty={<None>{t`No report has been saved.`}</None>}
        >
          {(reports) =>
            reports.map(({ id, name, plan, pdf }) => (
              <FileCard key={id} name={name} detail={<None>{formatDate(plan.uploadedDate)}</None>}>
                {pdf?.key && (
                  <ActionButton
                    size="small"
                    variant="outlined"
                    aria-label={t`Download ${name}`}
                    onClick={() =>
                      dispatch(downloadFile({ key: pdf.key ?? '', name: `${name}.pdf`, ouid }))
                    }
                  >
                    <Trans>Download</Trans>
                  </ActionButton>
                )}
              </FileCard>
            ))
          }
        </LoadBoundary>
      ) : (
        <None>{t`Only an admin can see these. Each loan file has the report that was sent with it.`}</None>
      )}
    </Section>
  );
}

/** A booking names the business only in its description, so that is what is matched. */
export function ClientMeetings({ name }: { name: string }) {
  const { paths } = useUnit();
  const load = useBookings('calendar');

  const meetings = load.data
    ?.filter(({ description }) => description?.endsWith(` by ${name}`))
    .sort((a, b) => (timeOf(b.appointmentStartTime) ?? 0) - (timeOf(a.appointmentStartTime) ?? 0));

  return (
    <Section title={t`Meetings`} level={2}>
      <LoadBoundary
        load={deriveLoad(load, meetings)}
        errorTitle={t`Could not load meetings`}
        empty={<None>{t`No meetings found`}</None>}
      >
        {(rows) =>
          rows.map(({ identifier, appointmentStartTime, note }) => (
            <div key={identifier}>
              <TextLink component={Link} to={paths.booking(identifier)}>
                {formatDateTime(appointmentStartTime) || t`Meeting`}
              </TextLink>
              <None>{note}</None>
            </div>
          ))
        }
      </LoadBoundary>
    </Section>
  );
}
