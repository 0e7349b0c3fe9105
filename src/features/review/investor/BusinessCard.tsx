import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Chip, Stack, Typography } from '@mui/material';
import { formatRupees } from '@/domain/money';
import type { WorkItem } from '@/resources/work/workItem';
import { INDUSTRIES, YEARS_IN_BUSINESS } from '@/resources/workorder/businessOptions';
import { fundingDetailsOf } from '@/resources/workorder/fundingRequest';
import { useSelection } from '@/shared/paths/useSelection';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { lineClamp } from '@/shared/ui/display/lineClamp';
import { Panel } from '@/shared/ui/layout/Panel';
import { labelOf } from '@/shared/ui/pickers/option';
import { businessNameOf } from '../requestColumns';

export function BusinessCard({ request }: { request: WorkItem }) {
  const selection = useSelection();
  const details = fundingDetailsOf(request);
  const name = businessNameOf(request) || t`Business`;
  return (
    <Panel
      role="article"
      aria-label={name}
      sx={{ display: 'flex', flexDirection: 'column', gap: 2 }}
    >
      <Stack spacing={1} sx={{ flex: 1, alignItems: 'flex-start' }}>
        {details.industry && <Chip label={labelOf(INDUSTRIES, details.industry)} color="primary" />}
        <Typography variant="h2">{name}</Typography>
        <Typography color="textSecondary" sx={lineClamp(2)}>
          {details.natureofBusiness}
        </Typography>
      </Stack>
      <Facts>
        <Fact label={t`Investment amount`} wide>
          <Typography variant="h2" component="span">
            {formatRupees(details.totalCost) || '—'}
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
