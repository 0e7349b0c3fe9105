import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Paper, Skeleton, Stack, Typography } from '@mui/material';
import { Suspense, useDeferredValue, useMemo } from 'react';
import { useWatch } from 'react-hook-form';
import { estimateFrom } from '@/domain/projectReport/estimate';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';
import { Section } from '@/shared/ui/layout/Section';
import { KeyFigures } from '@/widgets/report/KeyFigures';
import type { TypedReport } from './reportForm';
import { inputsSoFar } from './typedReport';

const EstimateChart = lazyWithFallback(
  () => import('./EstimateChart'),
  () => (
    <Typography variant="body2" color="textSecondary">
      <Trans>The chart could not load.</Trans>
    </Typography>
  ),
);

const CHART_HEIGHT = 170;

/** Calculates the report beside the form. It is deferred, so that it never slows typing. */
export function LiveEstimate() {
  const typed = useDeferredValue(useWatch() as TypedReport);
  const estimate = useMemo(() => estimateFrom(inputsSoFar(typed)), [typed]);
  const { financing, outlook } = estimate;

  return (
    <Paper sx={{ p: 2.5, flex: 'none', width: { lg: 340 }, position: { lg: 'sticky' }, top: 72 }}>
      <Section title={t`Your estimate`} level={2}>
        {financing.cost === 0 ? (
          <Typography color="textSecondary">
            <Trans>
              As you enter your costs, loan and sales, this shows your monthly instalment, your
              profit and anything a bank would question.
            </Trans>
          </Typography>
        ) : (
          <Stack spacing={2}>
            <KeyFigures estimate={estimate} />
            {outlook ? (
              <Suspense fallback={<Skeleton variant="rounded" height={CHART_HEIGHT} />}>
                <EstimateChart forecast={outlook.planned} height={CHART_HEIGHT} />
              </Suspense>
            ) : (
              <Typography variant="body2" color="textSecondary">
                <Trans>
                  Profit, DSCR and break-even appear once you enter a price and a volume in step 6.
                </Trans>
              </Typography>
            )}
            <Typography variant="caption" color="textSecondary">
              <Trans>
                An estimate from your own figures, not an offer or an approval. The report may
                differ.
              </Trans>
            </Typography>
          </Stack>
        )}
      </Section>
    </Paper>
  );
}
