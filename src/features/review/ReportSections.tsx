import { t } from '@lingui/core/macro';
import { Typography } from '@mui/material';
import { formatPhone } from '@/domain/phone';
import { estimateFrom } from '@/domain/projectReport/estimate';
import type { ReportInputs } from '@/domain/projectReport/inputs';
import { addressOf } from '@/domain/projectReport/plan';
import { nameFromUnitId } from '@/resources/orgunit/orgUnit';
import type { WorkItem } from '@/resources/work/workItem';
import { ENTITY_TYPES, INDUSTRIES, YEARS_IN_BUSINESS } from '@/resources/workorder/businessOptions';
import { LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { Section } from '@/shared/ui/layout/Section';
import { labelOf } from '@/shared/ui/pickers/option';
import { KeyFigures } from '@/widgets/report/KeyFigures';
import { Verdict } from '@/widgets/report/Verdict';

/** Who made a project report and, if the item has its inputs, the calculated figures. */
export function ReportSections({ item, inputs }: { item: WorkItem; inputs?: ReportInputs }) {
  const { business, owner, loan, productSales } = inputs ?? {};
  const estimate = inputs && estimateFrom(inputs);
  return (
    <>
      {estimate && (
        <Section title={t`Estimate from their figures`}>
          <KeyFigures estimate={estimate} />
          <Typography variant="body2" color="textSecondary">
            {t`Only one product and a few totals reach this queue, so the owner’s full report can differ.`}
          </Typography>
          <Verdict estimate={estimate} />
        </Section>
      )}
      <Section title={t`Business`}>
        <Facts>
          <Fact label={t`Organisation`}>{nameFromUnitId(item.clientOrg)}</Fact>
          <Fact label={t`Requested by`}>{item.sourceCreatedBy ?? item.createdBy}</Fact>
          {estimate && business && (
            <>
              <Fact label={t`Industry`}>{labelOf(INDUSTRIES, business.industry)}</Fact>
              <Fact label={t`Entity type`}>{labelOf(ENTITY_TYPES, business.entityType)}</Fact>
              <Fact label={t`Years in business`}>
                {labelOf(YEARS_IN_BUSINESS, business.yearsInBusiness)}
              </Fact>
              <Fact label={t`Loan type`}>{labelOf(LOAN_TYPES, loan?.type)}</Fact>
              <Fact label={t`Product or service`}>{productSales?.name}</Fact>
              <Fact label={t`Business phone`}>{formatPhone(business.phoneNumber)}</Fact>
              <Fact label={t`Owner’s name`}>{owner?.name}</Fact>
              <Fact label={t`Owner’s phone`}>{formatPhone(owner?.phoneNumber)}</Fact>
              <Fact label={t`Nature of business`} wide>
                {business.nature}
              </Fact>
              <Fact label={t`Business address`} wide>
                {addressOf(estimate.plan.business)}
              </Fact>
            </>
          )}
        </Facts>
      </Section>
    </>
  );
}
