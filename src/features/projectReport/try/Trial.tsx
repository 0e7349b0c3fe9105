import { t } from '@lingui/core/macro';
import { ButtonBase, Paper, Stack, useMediaQuery } from '@mui/material';
import { useEffect, useMemo, useRef, useState } from 'react';
import { useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import { selectUser } from '@/session/sessionSlice';
import { Form } from '@/shared/form/Form';
import { useZodForm } from '@/shared/form/useZodForm';
import { restoreValues } from '@/shared/form/wizard/draft';
import { paths } from '@/shared/paths/paths';
import { useAppSelector } from '@/shared/store/hooks';
import { Panel } from '@/shared/ui/layout/Panel';
import { TwoColumns } from '@/shared/ui/layout/TwoColumns';
import { VISITOR, visitorPlan } from '@/widgets/report/reportStorage';
import { EstimateLine } from '../estimate/EstimateLine';
import { estimateSoFar } from '../form/typedReport';
import type { Trade } from '../trades/trades';
import { TrialFields } from './TrialFields';
import {
  fromTrial,
  NO_ANSWERS,
  startingFigures,
  toKeep,
  trialSchema,
  type TypedTrial,
} from './trialForm';
import { TrialResult } from './TrialResult';

/** What was typed here before. The figures belong to one trade, but the answers suit any. */
function storedTrial(trade: Trade): TypedTrial {
  const stored = visitorPlan.read(VISITOR);
  return {
    ...restoreValues(startingFigures(trade), stored?.byTrade[trade.id]),
    ...restoreValues(NO_ANSWERS, stored?.byTrade[stored.trade]),
  };
}

export function Trial({ trade }: { trade: Trade }) {
  const [initial] = useState(() => storedTrial(trade));
  const [schema] = useState(() => trialSchema(trade));
  const form = useZodForm(schema, initial);
  const typed = useWatch({ control: form.control }) as TypedTrial;
  const values = useMemo(() => fromTrial(trade, typed), [trade, typed]);
  const estimate = useMemo(() => estimateSoFar(values), [values]);
  const isNarrow = useMediaQuery((theme) => theme.breakpoints.down('md'), { noSsr: true });
  const result = useRef<HTMLDivElement>(null);

  const [isKept, setIsKept] = useState(true);
  useEffect(() => {
    // eslint-disable-next-line react-hooks/set-state-in-effect -- only the write tells whether storage works
    setIsKept(
      visitorPlan.write(VISITOR, {
        trade: trade.id,
        byTrade: { ...visitorPlan.read(VISITOR)?.byTrade, [trade.id]: typed },
        values: toKeep(values, typed),
      }),
    );
  }, [trade, typed, values]);

  const navigate = useNavigate();
  const isSignedIn = useAppSelector(selectUser) !== undefined;
  const goOn = form.handleSubmit(() => navigate(isSignedIn ? paths.home : paths.register));

  const showResult = () => result.current?.scrollIntoView();
  return (
    <TwoColumns widths={['1fr', '400px']} from="md">
      <Stack spacing={1.5}>
        {isNarrow && (
          <Paper sx={{ position: 'sticky', top: 4, zIndex: 2, boxShadow: 2 }}>
            <ButtonBase
              onClick={showResult}
              sx={{ width: 1, px: 1.5, py: 0.75, gap: 1, textAlign: 'left' }}
            >
              <EstimateLine estimate={estimate} />
            </ButtonBase>
          </Paper>
        )}
        {/* The result follows the typing with no submit, so an unclear figure is reported on leaving it. */}
        <Panel onBlur={() => void form.trigger()}>
          <Form form={form} label={t`Your figures`} onSubmit={showResult} skipLeavePrompt>
            <TrialFields trade={trade} estimate={estimate} />
          </Form>
        </Panel>
      </Stack>
      <Panel ref={result}>
        <TrialResult
          trade={trade}
          estimate={estimate}
          isKept={isKept}
          hasUnclearFigure={Object.keys(form.formState.errors).length > 0}
          onContinue={() => void goOn()}
        />
      </Panel>
    </TwoColumns>
  );
}
