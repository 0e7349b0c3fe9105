import { t } from '@lingui/core/macro';
import { Typography } from '@mui/material';
import { formatPhone } from '@/domain/phone';
import type { Plan } from '@/domain/projectReport/plan';
import { addressOf } from '@/domain/projectReport/planFacts';
import { calculateProject } from '@/domain/projectReport/project';
import { nameFromUnitId } from '@/resources/orgunit/orgUnit';
import type { WorkItem } from '@/resources/work/workItem';
import { ENTITY_TYPES, INDUSTRIES, YEARS_IN_BUSINESS } from '@/resources/workorder/businessOptions';
import { LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { Section } from '@/shared/ui/layout/Section';
import { labelOf } from '@/shared/ui/pickers/option';
import { KeyFigures } from '@/widgets/report/KeyFigures';

/** Who made a project report and, if the item has its plan, the calculated figures. There is no
 * verdict, since the payload leaves out running loans. */
export function ReportSections({ item, plan }: { item: WorkItem; plan?: Plan }) {
  const { business, promoter, scheme, products } = plan ?? {};
  const project = plan && calculateProject(plan);
  return (
    <>
      {project && (
        <Section title={t`Estimate from their figures`}>
          <KeyFigures project={project} />
          <Typography variant="body2" color="textSecondary">
            {t`Only one product and a few totals reach this queue, so the owner’s full report can differ.`}
          </Typography>
        </Section>
      )}
      <Section title={t`Business`}>
        <Facts>
          <Fact label={t`Organisation`}>{nameFromUnitId(item.clientOrg)}</Fact>
          <Fact label={t`Requested by`}>{item.sourceCreatedBy ?? item.createdBy}</Fact>
          {business && (
            <>
              <Fact label={t`Industry`}>{labelOf(INDUSTRIES, business.industry)}</Fact>
              <Fact label={t`Entity type`}>{labelOf(ENTITY_TYPES, business.entityType)}</Fact>
              <Fact label={t`Years in business`}>
                {labelOf(YEARS_IN_BUSINESS, business.yearsInBusiness)}
              </Fact>
              <Fact label={t`Loan type`}>{labelOf(LOAN_TYPES, scheme?.loanType)}</Fact>
              <Fact label={t`Product or service`}>{products?.[0]?.name}</Fact>
              <Fact label={t`Business phone`}>{formatPhone(business.phone)}</Fact>
              <Fact label={t`Owner’s name`}>{promoter?.name}</Fact>
              <Fact label={t`Owner’s phone`}>{formatPhone(promoter?.phone)}</Fact>
              <Fact label={t`Nature of business`} wide>
                {business.nature}
              </Fact>
              <Fact label={t`Business address`} wide>
                {addressOf(business)}
              </Fact>
            </>
          )}
        </Facts>
      </Section>
    </>
  );
}
