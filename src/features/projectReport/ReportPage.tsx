import { t } from '@lingui/core/macro';
import { Box, Stack } from '@mui/material';
import { useEffect, useState } from 'react';
import type { ReportInputs } from '@/domain/projectReport/inputs';
import { generateReport } from '@/resources/report/generateReport';
import { useUnitOwner } from '@/session/useUnit';
import { Wizard } from '@/shared/form/wizard/Wizard';
import { useFocusOnChange } from '@/shared/hooks/useFocusOnChange';
import { useAppDispatch } from '@/shared/store/hooks';
import { Page } from '@/shared/ui/layout/Page';
import { DownloadedNotice } from './DownloadedNotice';
import { fromRequestDraft } from './fromRequestDraft';
import { LastReportOffer } from './LastReportOffer';
import { LiveEstimate } from './LiveEstimate';
import { reportSchema, type TypedReport } from './reportForm';
import { lastReport, reportDraft } from './reportStorage';
import { ReportView } from './ReportView';
import { reportSteps } from './steps/reportSteps';
import { BLANK_REPORT } from './typedReport';
import type { Report } from './useReportActions';

export default function ReportPage() {
  const dispatch = useAppDispatch();
  const owner = useUnitOwner();
  const [report, setReport] = useState<Report>();
  // Each run is a new wizard, which starts from `values` unless it has a draft.
  const [run, setRun] = useState<{ number: number; values?: TypedReport }>(() => ({
    number: 0,
    values: fromRequestDraft(owner),
  }));
  const isReading = report !== undefined && !report.pdf;

  // Move focus to the new view, since the focused button disappears with the old one.
  const view = useFocusOnChange<HTMLDivElement>(isReading);
  useEffect(() => {
    scrollTo(0, 0);
  }, [isReading]);

  async function generate(inputs: ReportInputs, _: string, values: TypedReport) {
    const html = await dispatch(generateReport(inputs)).unwrap();
    lastReport.write(owner, { generatedAt: new Date().toISOString(), values });
    setReport({ inputs, html });
  }

  function startAgain(values?: TypedReport) {
    reportDraft.remove(owner);
    setRun({ number: run.number + 1, values });
  }

  return (
    <Page
      title={t`Project report`}
      description={t`In 6 steps, make the detailed project report (DPR) that banks and investors ask for.`}
    >
      <Stack ref={view} tabIndex={-1} spacing={3} sx={{ outline: 'none !important' }}>
        {isReading && (
          <ReportView
            report={report}
            onEdit={() => setReport(undefined)}
            onDownloaded={(pdf) => {
              setReport({ ...report, pdf });
              startAgain();
            }}
          />
        )}
        {report?.pdf && <DownloadedNotice report={report} pdf={report.pdf} />}
        {!isReading && (
          <LastReportOffer
            onStart={(values) => {
              setReport(undefined);
              startAgain(values);
            }}
          />
        )}
        {/* Hidden, not unmounted, so Edit keeps the values even if no draft can be saved. */}
        <Box hidden={isReading}>
          <Wizard
            key={run.number}
            label={t`Project report`}
            submitLabel={t`Generate report`}
            steps={reportSteps}
            schema={reportSchema}
            initial={BLANK_REPORT}
            startWith={run.values}
            draft={reportDraft}
            keepsDraft
            owner={owner}
            aside={!isReading && <LiveEstimate />}
            onSubmit={generate}
          />
        </Box>
      </Stack>
    </Page>
  );
}
