import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Chip, Stack, Typography } from '@mui/material';
import { formatRupees } from '@/domain/money';
import { businessNameOf } from '@/resources/work/businessName';
import { INDUSTRIES, YEARS_IN_BUSINESS } from '@/resources/workorder/businessOptions';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import { investmentTermsIn } from '@/domain/investmentTerms';
import { useSelection } from '@/shared/paths/useSelection';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { lineClamp } from '@/shared/ui/display/lineClamp';
import { Panel } from '@/shared/ui/layout/Panel';
import { labelOf } from '@/shared/ui/pickers/option';
import type { Opportunity } from '@/widgets/opportunities/opportunity';
import { termsInBrief } from '@/widgets/requestDetails/TermsFacts';
import { OpportunityChip } from './OpportunityChip';

export function BusinessCard({ request }: { request: Opportunity }) {
  const selection = useSelection();
  const details = fundingDetailsOf(request);
  const name = businessNameOf(request) || t`Business`;
  const terms = investmentTermsIn(request.detail);
  return (
    <Panel
      role="article"
      aria-label={name}
      sx={{ display: 'flex', flexDirection: 'column', gap: 2 }}
    >
      <Stack spacing={1} sx={{ flex: 1, alignItems: 'flex-start' }}>
        <Stack direction="row" sx={{ gap: 0.75, flexWrap: 'wrap' }}>
          {details.industry && (
            <Chip label={labelOf(INDUSTRIES, details.industry)} color="primary" />
          )}
          <OpportunityChip request={request} />
        </Stack>
        <Typography variant="h2">{name}</Typography>
        <Typography color="textSecondary" sx={lineClamp(2)}>
          {details.natureofBusiness}
        </Typography>
      </Stack>
      <Facts>
        <Fact label={terms.amountSought ? t`Project cost` : t`Investment amount`} wide>
          <Typography variant="h2" component="span">
            {formatRupees(details.totalCost) || '—'}
          </Typography>
          <Typography component="span" color="textSecondary" sx={{ display: 'block' }}>
            {termsInBrief(terms)}
          </Typography>
        </Fact>
        <Fact label={t`Years in business`}>
          {labelOf(YEARS_IN_BUSINESS, details.yearsInBusiness)}
        </Fact>
        <Fact label={t`Number of staff`}>{details.numberOfStaffs}</Fact>
      </Facts>
      <Button
        variant="outlined"
        aria-label={t`Full details of ${name}`}
        onClick={() => selection.open(request.identifier)}
      >
        <Trans>Full details</Trans>
      </Button>
    </Panel>
  );
}
