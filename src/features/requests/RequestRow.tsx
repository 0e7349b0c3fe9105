import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Box, Chip, ListItemButton, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDate } from '@/domain/dates';
import { investmentTermsIn } from '@/domain/investmentTerms';
import type { Asked } from '@/domain/loanDescription';
import { formatRupees } from '@/domain/money';
import { fundingDetailsOf, LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { describeOutcome, outcomeOf } from '@/resources/workorder/outcome';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { useSelection } from '@/shared/paths/useSelection';
import { labelOf } from '@/shared/ui/pickers/option';
import { describeAim } from '@/widgets/loanFile/describeAsked';
import { termsInBrief } from '@/widgets/requestDetails/TermsFacts';

export function contextOf(order: WorkOrder): string {
  const { businessName, loanType } = fundingDetailsOf(order);
  const date = formatDate(order.createdDate);
  const terms = termsInBrief(investmentTermsIn(order.description));
  return [businessName, labelOf(LOAN_TYPES, loanType), terms, date && t`Submitted ${date}`]
    .filter(Boolean)
    .join(' · ');
}

const LARGE = { component: 'span', variant: 'h2', color: 'textPrimary' } as const;

/** A cash credit has no project, so its limit takes the place of the cost. */
function Amounts({ order, asked }: { order: WorkOrder; asked: Asked }) {
  const sought = formatRupees(asked.loanSought);
  if (sought && asked.purpose === 'cashCredit') {
    return (
      <>
        <Typography {...LARGE}>{sought}</Typography> {describeAim(asked)}
      </>
    );
  }
  return (
    <>
      <Trans>
        <Typography {...LARGE}>
          {ph({ totalCost: formatRupees(fundingDetailsOf(order).totalCost) || '—' })}
        </Typography>{' '}
        project cost
      </Trans>
      {sought && ` · ${t`Loan sought`} ${sought}`}
    </>
  );
}

interface Props {
  order: WorkOrder;
  /** The request's own page. Without one, it opens in a drawer. */
  to?: string;
  chip?: ReactNode;
  /** What a loan now asks for. */
  asked?: Asked;
  /** What has come for the owner. */
  note?: string;
}

export function RequestRow({
  order,
  to,
  chip = <Chip {...describeOutcome(outcomeOf(order))} />,
  asked = {},
  note,
}: Props) {
  const selection = useSelection();
  const opens = to ? { component: Link, to } : { onClick: () => selection.open(order.identifier) };
  return (
    <li>
      <ListItemButton {...opens} sx={{ gap: 1.5, p: 2 }}>
        <Stack
          direction={{ sm: 'row' }}
          sx={{ flex: 1, minWidth: 0, gap: 1, alignItems: { xs: 'flex-start', sm: 'center' } }}
        >
          <Box sx={{ flex: 1, minWidth: 0 }}>
            <Typography color="textSecondary">
              <Amounts order={order} asked={asked} />
            </Typography>
            <Typography variant="body2" color="textSecondary">
              {contextOf(order)}
            </Typography>
            {note && (
              <Typography variant="body2" color="primary" sx={{ fontWeight: 600 }}>
                {note}
              </Typography>
            )}
          </Box>
          {chip}
        </Stack>
        <ChevronRight fontSize="small" color="action" />
      </ListItemButton>
    </li>
  );
}
