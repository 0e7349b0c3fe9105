import { formatDate } from '@/domain/dates';
import { postalAddress, type ReportInputs } from '@/domain/projectReport/inputs';
import { estimateFrom, type Estimate } from '@/domain/projectReport/estimate';
import { Html, html } from '../html';
import { now } from '../world';
import { breakEvenAnalysis, debtServiceCoverage, financialRatios, sensitivity } from './analysis';
import { assumptions } from './assumptions';
import { moneyIn } from './figures';
import { atAGlance, costAndFinance, promoterAndBusiness } from './overview';
import styles from './report.css?raw';
import { depreciationSchedule, repaymentSchedule } from './schedules';
import {
  balanceSheet,
  cashFlow,
  productionAndSales,
  profitAndLoss,
  type Statement,
} from './statements';
import { note, type Section } from './tables';

const NO_SALES: Section = {
  title: 'Projections',
  body: note(
    'Profit and loss, cash flow, the balance sheet and the ratios are left out, because they need a selling price and either expected sales or a capacity.',
  ),
};

const declaration = ({ inputs: { owner, business } }: Estimate): Section => ({
  title: 'Declaration',
  body: html`<p class="note">
      The particulars in this report are true to the best of my knowledge. The projections are
      estimates made from them, on the assumptions above, and have not been audited.
    </p>
    <div class="signature">
      <p>Place</p>
      <p>Date</p>
      <p>Signature of ${owner?.name ?? 'the promoter'}<br />for ${business?.name}</p>
    </div>`,
});

function sectionsOf(project: Estimate): Section[] {
  const { outlook } = project;
  const money = moneyIn(project.inputs.reportValueInLakhs ?? false);
  const projected = (...statements: Statement[]) =>
    outlook ? statements.map((statement) => statement(project, outlook.planned, money)) : [];
  return [
    atAGlance(project),
    promoterAndBusiness(project),
    costAndFinance(project, money),
    ...projected(productionAndSales, profitAndLoss, cashFlow, balanceSheet),
    depreciationSchedule(project, money),
    repaymentSchedule(project, money),
    ...projected(debtServiceCoverage, breakEvenAnalysis, financialRatios),
    outlook ? sensitivity(outlook.planned, outlook.lowerSales, money) : NO_SALES,
    assumptions(project),
    declaration(project),
  ].filter((section) => section !== false);
}

/** The detailed project report, as a whole HTML document. */
export function renderReport(inputs: ReportInputs): string {
  const name = inputs.business?.name;
  const sections = sectionsOf(estimateFrom(inputs)).map(
    ({ title, body }, index) =>
      html`<section>
        <h2>${index + 1}. ${title}</h2>
        ${body}
      </section>`,
  );
  return html`<!doctype html>
    <html lang="en-IN">
      <head>
        <meta charset="utf-8" />
        <title>${name} project report</title>
        ${new Html(`<style>${styles}</style>`)}
      </head>
      <body>
        <header>
          <p class="kind">Detailed project report</p>
          <h1>${name}</h1>
          <p>${postalAddress(inputs.business)}</p>
          <p>Prepared on ${formatDate(now())}</p>
        </header>
        <main>${sections}</main>
      </body>
    </html>`.source;
}
