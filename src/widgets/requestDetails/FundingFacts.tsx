import { t } from '@lingui/core/macro';
import { Link, Paper, Stack, Typography } from '@mui/material';
import { translate } from '@/domain/i18n';
import { formatRupees, storedAmount } from '@/domain/money';
import { formatPhone, parsePhone } from '@/domain/phone';
import { websiteLink } from '@/domain/webAddress';
import { ENTITY_TYPES, INDUSTRIES, YEARS_IN_BUSINESS } from '@/resources/workorder/businessOptions';
import {
  COSTS,
  GENDERS,
  LOAN_TYPES,
  type StoredFundingDetails,
} from '@/resources/workorder/fundingRequest';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { labelOf } from '@/shared/ui/pickers/option';

// The three parts of a request, as the owner's review step and every drawer show them.

interface Props {
  details: StoredFundingDetails;
}

function phoneLink(stored: string | null | undefined) {
  const text = formatPhone(stored);
  const number = parsePhone(text);
  return number ? <Link href={`tel:${number}`}>{text}</Link> : text;
}

function siteLink(stored: string | null | undefined) {
  const href = websiteLink(stored ?? '');
  if (!href) return stored;
  return (
    <Link href={href} target="_blank" rel="noopener noreferrer">
      {stored}
    </Link>
  );
}

export function BusinessFacts({ details }: Props) {
  return (
    <Facts>
      <Fact label={t`Business name`}>{details.businessName}</Fact>
      {details.loanType && (
        <Fact label={t`Loan type`}>{labelOf(LOAN_TYPES, details.loanType)}</Fact>
      )}
      <Fact label={t`Industry`}>{labelOf(INDUSTRIES, details.industry)}</Fact>
      <Fact label={t`Entity type`}>{labelOf(ENTITY_TYPES, details.entityType)}</Fact>
      <Fact label={t`Years in business`}>
        {labelOf(YEARS_IN_BUSINESS, details.yearsInBusiness)}
      </Fact>
      <Fact label={t`Business phone`}>{phoneLink(details.phoneNumber)}</Fact>
      <Fact label={t`Nature of business`} wide>
        {details.natureofBusiness}
      </Fact>
      <Fact label={t`Business address`} wide>
        {[details.address, details.pincode].filter(Boolean).join(' – ')}
      </Fact>
    </Facts>
  );
}

export function OwnerFacts({ details }: Props) {
  return (
    <Facts>
      <Fact label={t`Owner’s name`}>{details.primaryOwnerName}</Fact>
      <Fact label={t`Gender`}>{labelOf(GENDERS, details.primaryOwnerGender)}</Fact>
      <Fact label={t`Owner’s phone`}>{phoneLink(details.primaryOwnerPhone)}</Fact>
      <Fact label={t`Number of staff`}>{details.numberOfStaffs}</Fact>
      <Fact label={t`Website`}>{siteLink(details.websiteAddress)}</Fact>
      <Fact label={t`Owner’s address`} wide>
        {details.primaryOwnerAddress}
      </Fact>
    </Facts>
  );
}

export function CostFacts({ details }: Props) {
  const lines = [
    ...COSTS.filter(({ amount }) => storedAmount(details[amount])),
    { label: t`Total project cost`, amount: 'totalCost' } as const,
  ];
  return (
    <Paper component="dl" sx={{ m: 0, px: 2, fontVariantNumeric: 'tabular-nums' }}>
      {lines.map(({ label, amount }) => (
        <Stack
          key={amount}
          direction="row"
          spacing={2}
          sx={{
            py: 1,
            justifyContent: 'space-between',
            '& + &': { borderTop: 1, borderColor: 'divider' },
            '&:last-child *': { fontWeight: 600 },
          }}
        >
          <Typography component="dt">{translate(label)}</Typography>
          <Typography component="dd">{formatRupees(details[amount]) || '—'}</Typography>
        </Stack>
      ))}
    </Paper>
  );
}
