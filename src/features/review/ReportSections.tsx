import { formatPhone } from '@/domain/phone';
import { postalAddress, type ReportInputs } from '@/domain/projectReport/inputs';
import { calculateProject } from '@/domain/projectReport/project';
import { nameFromUnitId } from '@/resources/orgunit/orgUnit';
import type { WorkItem } from '@/resources/work/workItem';
import { ENTITY_TYPES, YEARS_IN_BUSINESS } from '@/resources/workorder/businessOptions';
import { LOAN_TYPES } from '@/resources/workorder/fundingRequest';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { Section } from '@/shared/ui/layout/Section';
import { labelOf } from '@/shared/ui/pickers/option';
import { KeyFigures } from '@/widgets/report/KeyFigures';

/** Who made a project report and, when the item holds its inputs, what they come to. */
export function ReportSections({ item, inputs }: { item: WorkItem; inputs?: ReportInputs }) {
  const { business, owner, loan, productSales } = inputs ?? {};
  return (
    <>
      {inputs && (
        <Section title="Estimate from their figures">
          <KeyFigures project={calculateProject(inputs)} />
        </Section>
      )}
      <Section title="Business">
        <Facts>
          <Fact label="Organisation">{nameFromUnitId(item.clientOrg)}</Fact>
          <Fact label="Requested by">{item.sourceCreatedBy ?? item.createdBy}</Fact>
          {business && (
            <>
              <Fact label="Industry">{business.industry}</Fact>
              <Fact label="Entity type">{labelOf(ENTITY_TYPES, business.entityType)}</Fact>
              <Fact label="Years in business">
                {labelOf(YEARS_IN_BUSINESS, business.yearsInBusiness)}
              </Fact>
              <Fact label="Loan type">{labelOf(LOAN_TYPES, loan?.type)}</Fact>
              <Fact label="Product or service">{productSales?.name}</Fact>
              <Fact label="Business phone">{formatPhone(business.phoneNumber)}</Fact>
              <Fact label="Owner’s name">{owner?.name}</Fact>
              <Fact label="Owner’s phone">{formatPhone(owner?.phoneNumber)}</Fact>
              <Fact label="Nature of business" wide>
                {business.nature}
              </Fact>
              <Fact label="Business address" wide>
                {postalAddress(business)}
              </Fact>
            </>
          )}
        </Facts>
      </Section>
    </>
  );
}
