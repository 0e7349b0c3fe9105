import { englishOf } from '../i18n';
import { quotient, type Figure } from '../projectReport/figure';
import type { Project } from '../projectReport/project';
import { TERMS } from '../schemes/terms';
import { heading, note, row, section, table, text, totalRow } from './blocks';
import { inRupees, monthAndYear } from './names';

/** Amounts with their shares of `whole`, which is the last row. */
const shares = (first: string, parts: [string, Figure][], name: string, whole: Figure) =>
  table(
    [first, 'Amount', 'Share'],
    [
      ...parts.map(
        ([label, part]) => part.value > 0 && row(label, part, quotient(part, whole, 'percent')),
      ),
      totalRow(name, whole, quotient(whole, whole, 'percent')),
    ],
  );

export function costOfProject({ plan, operations: { groups }, accounts: { funding } }: Project) {
  const isItemised = plan.assets.some(({ head }) => !head) || groups.length < plan.assets.length;
  const parts = groups.map(({ label, cost }): [string, Figure] => [englishOf(label), cost]);
  parts.push(['Working capital', funding.workingCapital]);
  return section(
    'Cost of project',
    shares('Particulars', parts, 'Total cost of project', funding.cost),
    isItemised &&
      table(
        ['Item', 'Quantity', 'Rate (₹)', 'Amount'],
        [
          ...groups.flatMap(({ label, items }) => [
            heading(englishOf(label)),
            ...items.map((item) => row(item.name, item.quantity, item.rate, item.cost)),
          ]),
          totalRow('Total, before working capital', '', '', funding.assetCost),
        ],
        'Machines and other items',
      ),
  );
}

function subsidyText({ plan, finance, scheme }: Project): string | undefined {
  if (!scheme?.subsidy) return undefined;
  const { amount, base, share, isSpecial } = scheme.subsidy;
  const special = `a special category${plan.promoter.gender === 'F' ? ' (women)' : ''}`;
  const rate = `the rate for ${isSpecial ? special : 'the general category'} in ${plan.scheme.area === 'rural' ? 'a rural' : 'an urban'} area`;
  const held = amount === finance.termLoan ? ', held to the amount of the term loan' : '';
  const asOf = monthAndYear.format(new Date(TERMS.pmegp.asOf));
  return `A PMEGP subsidy of ${inRupees(amount, plan)} is expected: ${share}% of ${inRupees(base, plan)}, ${rate}${held}. This is on the scheme’s terms to ${asOf}; later terms are not confirmed. The bank holds the subsidy for three years, so the projections do not count it.`;
}

export function meansOfFinance(project: Project) {
  const { ownFunds, termLoan, cashCredit, unfunded, funds, excess } = project.accounts.funding;
  const parts = Object.entries<Figure>({
    'Promoter’s contribution': ownFunds,
    'Term loan': termLoan,
    [project.plan.past ? 'New cash credit' : 'Cash credit']: cashCredit,
    'Funds still to be arranged': unfunded,
  });
  return section(
    'Means of finance',
    shares('Source', parts, 'Total means of finance', funds),
    excess >= 1 &&
      note(
        `The funds exceed the cost by ${inRupees(excess, project.plan)}, which is opening cash.`,
      ),
    text(subsidyText(project), 'Subsidy'),
  );
}
