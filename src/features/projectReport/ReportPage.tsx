import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import FileOpenOutlined from '@mui/icons-material/FileOpenOutlined';
import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import { Alert, Button, Stack } from '@mui/material';
import { Suspense, useEffect, useRef } from 'react';
import { readPlanFile } from '@/domain/projectReport/planFile';
import { useAction } from '@/shared/hooks/useAction';
import { useFocusOnChange } from '@/shared/hooks/useFocusOnChange';
import { saveFile } from '@/shared/storage/saveFile';
import { FileButton } from '@/shared/ui/buttons/FileButton';
import { DialogLoadFailed } from '@/shared/ui/dialogs/DialogLoadFailed';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';
import { Page } from '@/shared/ui/layout/Page';
import { planFileName } from '@/widgets/report/fileNames';
import { VisitorPlanOffer } from '@/widgets/report/VisitorPlanOffer';
import { fromPlanFile, toPlanFile } from './form/fromPlan';
import type { TypedReport } from './form/reportForm';
import { BLANK_REPORT } from './form/typedReport';
import { useKnownDetails } from './form/useKnownDetails';
import { ReportWizard } from './ReportWizard';
import { ReportResult } from './result/ReportResult';
import { LastReportOffer } from './saved/LastReportOffer';
import { SavedReports } from './saved/SavedReports';
import { useReportSession } from './useReportSession';
import { useReportStart } from './useReportStart';

const TradeDialog = lazyWithFallback(() => import('./trades/TradeDialog'), DialogLoadFailed);

export default function ReportPage() {
  const { wizard, reading, open, generate, edit, markSaved } = useReportSession();
  const getValues = useRef<() => TypedReport>(null);
  const importPlan = useAction(async (file: File) => open(fromPlanFile(await readPlanFile(file))));
  const isReading = reading !== undefined;
  const known = useKnownDetails();
  const getCurrent = () => getValues.current?.() ?? known ?? BLANK_REPORT;
  const { start, setStart, hasVisitorPlan, forgetVisitorPlan } = useReportStart(
    open,
    getCurrent,
    known !== undefined,
  );

  async function takeTrade(values: TypedReport) {
    if (await open(values, { keepsPeople: true })) setStart(null);
  }

  // Move focus to the new view, since the focused button disappears with the old one.
  const view = useFocusOnChange<HTMLDivElement>(isReading);
  useEffect(() => {
    scrollTo(0, 0);
  }, [isReading]);

  function savePlanFile() {
    const values = getValues.current?.();
    if (values) saveFile(toPlanFile(values), planFileName(values.business.name.trim()));
  }

  return (
    <Page
      title={t`Project report`}
      description={t`In 6 steps, make the detailed project report (DPR) that banks and investors ask for.`}
      action={
        <>
          {!isReading && (
            <Button
              variant={wizard.values ? 'outlined' : 'contained'}
              startIcon={<StorefrontOutlined />}
              onClick={() => setStart('trade')}
            >
              <Trans>Start from your trade</Trans>
            </Button>
          )}
          <FileButton
            variant="outlined"
            startIcon={<FileOpenOutlined />}
            accept=".json,application/json"
            inputLabel={t`Open a plan file`}
            onFiles={([file]) => importPlan.run(file)}
          >
            <Trans>Open a plan file</Trans>
          </FileButton>
          <Button variant="outlined" startIcon={<FileDownloadOutlined />} onClick={savePlanFile}>
            <Trans>Save plan file</Trans>
          </Button>
        </>
      }
    >
      <Stack ref={view} tabIndex={-1} spacing={3} sx={{ outline: 'none !important' }}>
        {importPlan.failure && <Alert severity="error">{importPlan.failure.message}</Alert>}
        {isReading ? (
          <ReportResult
            key={wizard.key}
            {...reading}
            savedAs={wizard.savedAs}
            onSaved={markSaved}
            onEdit={edit}
          />
        ) : (
          <>
            {hasVisitorPlan && (
              <VisitorPlanOffer onAccept={() => setStart('trial')} onDecline={forgetVisitorPlan} />
            )}
            <SavedReports
              onOpen={(file, savedAs) => open(fromPlanFile(file), { savedAs, toRead: true })}
            />
            <LastReportOffer onStart={(values) => void open(values)} />
          </>
        )}
        <ReportWizard
          key={`wizard ${wizard.key}`}
          ref={getValues}
          values={wizard.values ?? known}
          isHidden={isReading}
          onGenerate={generate}
        />
      </Stack>
      {start === 'trade' && (
        <Suspense>
          <TradeDialog getCurrent={getCurrent} onPlan={takeTrade} onClose={() => setStart(null)} />
        </Suspense>
      )}
    </Page>
  );
}
