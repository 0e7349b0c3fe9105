import { t } from '@lingui/core/macro';
import { Box, Typography } from '@mui/material';
import { formatWholeRupees } from '@/domain/money';
import type { Estimate } from '@/domain/projectReport/estimate';
import { firstInstalment } from '@/domain/projectReport/loan';
import { verdictOn } from '@/domain/projectReport/verdict';
import { FindingIcon } from '@/widgets/report/Verdict';

/** The estimate in one line, for a narrow screen. */
export function EstimateLine({ estimate }: { estimate: Estimate }) {
  const { financing, terms, outlook } = estimate;
  const { isSound, isWeak } = verdictOn(estimate);
  const figures = [
    { label: t`Project cost`, amount: financing.cost },
    terms.amount > 0 && { label: t`Instalment`, amount: firstInstalment(terms) },
    outlook !== null && { label: t`Year 1 profit`, amount: outlook.planned.first.profit },
  ].filter((figure) => figure !== false);
  return (
    <>
      <FindingIcon isGood={isSound || (isWeak ? false : undefined)} />
      {figures.map(({ label, amount }) => (
        <Box
          key={label}
          component="span"
          sx={{ flex: '1 1 auto', minWidth: 0, '& > *': { display: 'block' } }}
        >
          <Typography variant="caption" color="textSecondary" noWrap>
            {label}
          </Typography>
          <Typography component="span" variant="body2" noWrap sx={{ fontWeight: 600 }}>
            {formatWholeRupees(amount)}
          </Typography>
        </Box>
      ))}
    </>
  );
}
