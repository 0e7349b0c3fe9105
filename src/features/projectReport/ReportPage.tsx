import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import FileOpenOutlined from '@mui/icons-material/FileOpenOutlined';
import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import { Alert, Button, Stack } from '@mui/material';
import { Suspense, useEffect, useRef } from 'react';
import type { FieldPath } from 'react-hook-form';
import {
  planIn,
  readPlanFile,
  writePlanFile,
  type PlanFile,
} from '@/domain/projectReport/planFile';
import type { WizardHandle } from '@/shared/form/wizard/Wizard';
import { useAction } from '@/shared/hooks/useAction';
import { useFocusOnChange } from '@/shared/hooks/useFocusOnChange';
import { saveFile } from '@/shared/storage/saveFile';
import { FileButton } from '@/shared/ui/buttons/FileButton';
import { DialogLoadFailed } from '@/shared/ui/dialogs/DialogLoadFailed';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';
import { NotLoaded } from '@/shared/ui/feedback/NotLoaded';
import { CardsSkeleton } from '@/shared/ui/feedback/Skeletons';
import { Page } from '@/shared/ui/layout/Page';
import { planFileName } from '@/widgets/report/fileNames';
import { VisitorPlanOffer } from '@/widgets/report/VisitorPlanOffer';
import { estimateOf } from './form/estimate';
import { BLANK_PLAN, type PlanValues } from './form/planForm';
import { toPlanValues } from './form/planValues';
import { useKnownDetails } from './form/useKnownDetails';
import { ReportWizard } from './ReportWizard';
import { ReportResult } from './result/ReportResult';
import { LastReportOffer } from './saved/LastReportOffer';
import { SavedReports } from './saved/SavedReports';
import { useReportSession } from './useReportSession';
import { useReportStart } from './useReportStart';

const TradeDialog = lazyWithFallback(() => import('./trades/TradeDialog'), DialogLoadFailed);

const RunningResult = lazyWithFallback(() => import('./running/RunningResult'), NotLoaded);

export default function ReportPage() {
  const { wizard, isStarted, reading, savedAs, open, generate, edit, markSaved, forgetName } =
    useReportSession();
  const form = useRef<WizardHandle<PlanValues>>(null);
  const fileAction = useAction((act: () => Promise<unknown>) => act());
  const openFile = (file: PlanFile, options?: Parameters<typeof open>[1]) =>
    open(toPlanValues(planIn(file)), options);
  const isReading = reading !== undefined;
  const plan = reading && estimateOf(reading.values).plan;
  const Result =
    plan?.past || plan?.cmaForms || reading?.values.statement ? RunningResult : ReportResult;
  const known = useKnownDetails();
  const getCurrent = () => form.current?.getValues() ?? known ?? BLANK_PLAN;
  const { start, setStart, hasVisitorPlan, forgetVisitorPlan } = useReportStart(
    open,
    getCurrent,
    known !== undefined,
  );

  async function takeTrade(values: PlanValues) {
    if (await open(values, { keepsPeople: true })) setStart(null);
  }

  // Move focus to the new view, since the focused button disappears with the old one.
  const view = useFocusOnChange<HTMLDivElement>(isReading);
  useEffect(() => {
    scrollTo(0, 0);
  }, [isReading]);

  async function savePlanFile() {
    const estimate = estimateOf(getCurrent());
    if (estimate.unclear.length > 0) {
      await form.current?.goToError(estimate.unclear as FieldPath<PlanValues>[]);
      throw new Error(
        t`Correct or clear the marked field first, so that the file holds all that you typed.`,
      );
    }
    saveFile(writePlanFile(estimate), planFileName(estimate.plan.business.name));
  }

  return (
    <Page
      title={t`Project report`}
      description={t`In 6 steps, make the detailed project report (DPR) that banks and investors ask for.`}
      action={
        <>
          {!isReading && (
            <Button
              variant={isStarted ? 'outlined' : 'contained'}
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
            onFiles={([file]) => fileAction.run(async () => openFile(await readPlanFile(file)))}
          >
            <Trans>Open a plan file</Trans>
          </FileButton>
          <Button
            variant="outlined"
            startIcon={<FileDownloadOutlined />}
            onClick={() => fileAction.run(savePlanFile)}
          >
            <Trans>Save plan file</Trans>
          </Button>
        </>
      }
    >
      <Stack ref={view} tabIndex={-1} spacing={3} sx={{ outline: 'none !important' }}>
        {fileAction.failure && <Alert severity="error">{fileAction.failure.message}</Alert>}
        {isReading ? (
          <Suspense fallback={<CardsSkeleton />}>
            <Result
              key={wizard.key}
              {...reading}
              savedAs={savedAs}
              onSaved={markSaved}
              onEdit={edit}
            />
          </Suspense>
        ) : (
          <>
            {hasVisitorPlan && (
              <VisitorPlanOffer onAccept={() => setStart('trial')} onDecline={forgetVisitorPlan} />
            )}
            <SavedReports
              onOpen={(file, name) => openFile(file, { savedAs: name, toRead: true })}
            />
            <LastReportOffer onStart={(values) => void open(values)} />
          </>
        )}
        <ReportWizard
          key={`wizard ${wizard.key}`}
          ref={form}
          values={wizard.values ?? known}
          isHidden={isReading}
          onGenerate={generate}
          onDiscard={forgetName}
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
