import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import ExpandMore from '@mui/icons-material/ExpandMore';
import {
  Box,
  ButtonBase,
  GlobalStyles,
  Paper,
  Skeleton,
  Stack,
  Typography,
  useMediaQuery,
} from '@mui/material';
import { Suspense, useEffect, useMemo, useState } from 'react';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';
import { Section } from '@/shared/ui/layout/Section';
import { KeyFigures } from '@/widgets/report/KeyFigures';
import { Verdict } from '@/widgets/report/Verdict';
import type { Estimate } from '../form/planValues';
import { EstimateLine } from './EstimateLine';
import { useEstimate } from './useEstimate';

const EstimateChart = lazyWithFallback(
  () => import('./EstimateChart'),
  () => (
    <Typography variant="body2" color="textSecondary">
      <Trans>The chart could not load.</Trans>
    </Typography>
  ),
);

const CHART_HEIGHT = 170;

const PAUSE_MS = 250;

function useDebounced<Value>(value: Value): Value {
  const [debounced, setDebounced] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setDebounced(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return debounced;
}

const isEmpty = ({ plan, accounts }: Estimate) => !plan.past && accounts.funding.cost.value === 0;

const scrollToDetails = (details: HTMLElement | null) => details?.scrollIntoView();

function Details({ estimate }: { estimate: Estimate }) {
  // The chart is the slowest part, so it waits for a pause in the typing.
  const accounts = useDebounced(estimate.hasSales ? estimate.accounts : undefined);
  const chart = useMemo(
    () => accounts && <EstimateChart accounts={accounts} height={CHART_HEIGHT} />,
    [accounts],
  );
  if (isEmpty(estimate)) {
    return (
      <Typography color="textSecondary">
        {estimate.plan.purpose === 'cashCredit'
          ? t`Once you have given your accounts, this shows your likely limit and anything a bank would question.`
          : t`As you enter your costs, loan and sales, this shows your monthly instalment, your profit and anything a bank would question.`}
      </Typography>
    );
  }
  return (
    <Stack spacing={2}>
      {estimate.hasUncountedFigures ? (
        <Typography>
          <Trans>
            A figure is missing or not clear, so it is not counted yet. Give it to see what a bank
            would say.
          </Trans>
        </Typography>
      ) : (
        <Verdict project={estimate} />
      )}
      <KeyFigures project={estimate} />
      <Suspense fallback={<Skeleton variant="rounded" height={CHART_HEIGHT} />}>{chart}</Suspense>
      <Typography variant="caption" color="textSecondary">
        <Trans>An estimate from your own figures, not an offer or an approval.</Trans>
      </Typography>
    </Stack>
  );
}

/** Beside the form on a wide screen. On a narrow one, a line that stays on top until it is opened. */
export function LiveEstimate() {
  const estimate = useEstimate();
  const isNarrow = useMediaQuery((theme) => theme.breakpoints.down('lg'), { noSsr: true });
  const [isOpen, setIsOpen] = useState(false);

  if (!isNarrow) {
    return (
      <Paper
        sx={{
          p: 2.5,
          flex: 'none',
          width: 320,
          position: 'sticky',
          top: 72,
        }}
      >
        <Section title={t`Your estimate`} level={2}>
          <Details estimate={estimate} />
        </Section>
      </Paper>
    );
  }
  if (isEmpty(estimate)) return null;
  return (
    <Paper
      component="section"
      aria-label={t`Your estimate`}
      sx={{ order: -1, position: isOpen ? undefined : 'sticky', top: 60, zIndex: 2, boxShadow: 2 }}
    >
      <GlobalStyles styles={{ 'html:root': { scrollPaddingTop: 150 } }} />
      <ButtonBase
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
        sx={{ width: 1, px: 1.5, py: 0.75, gap: 1, textAlign: 'left' }}
      >
        <EstimateLine estimate={estimate} />
        <ExpandMore color="action" sx={{ rotate: isOpen ? '180deg' : undefined }} />
      </ButtonBase>
      {isOpen && (
        <Box ref={scrollToDetails} sx={{ p: 2, pt: 0 }}>
          <Details estimate={estimate} />
        </Box>
      )}
    </Paper>
  );
}
