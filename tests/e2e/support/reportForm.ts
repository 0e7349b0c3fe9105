/**
 * The six steps of the report wizard, for a ten-year loan. A step may have a button to `press`,
 * `fields` to fill by their labels, and `expenses` to tick and give an amount.
 */
export const REPORT_STEPS = [
  {
    fields: {
      'Business name': 'कावेरी Looms',
      'Business phone': '98765 43210',
      'Nature of business': 'Handwoven cotton and silk sarees',
      Industry: { option: 'Manufacturing' },
      'Entity type': { option: 'Proprietorship' },
      'Years in business': { option: '3 years' },
      'Number of employees': '8',
      Street: '5 Weavers Colony',
      'Town or city': 'Ilkal',
      State: { option: 'Karnataka' },
      'PIN code': '587125',
    },
  },
  {
    press: 'Use the business’s address and phone',
    fields: { 'Owner’s name': 'आशा कुलकर्णी', Gender: { option: 'Female' } },
  },
  { expenses: { Machinery: '12 lakh', Installation: '50k', 'Working capital': '4,00,000' } },
  { expenses: { Salaries: '90,000', 'Building rent': '12000' } },
  {
    fields: { 'Loan type': { option: 'PMEGP' }, 'Loan amount': '11 lakh', 'Repayment term': '120' },
  },
  {
    fields: {
      'Selling price': '2400',
      'Cost of materials': '1300',
      'Expected sales': '140',
      'Full capacity': '260',
    },
  },
];

/** Fills in the report wizard, and generates the report. */
export async function generateReport(page, { onStep } = {}) {
  for (const { press, fields = {}, expenses = {} } of REPORT_STEPS) {
    if (press) await page.getByRole('button', { name: press }).click();
    for (const [label, value] of Object.entries(fields)) {
      const field = page.getByLabel(label).and(page.locator('input, textarea, select'));
      if (value.option) await field.selectOption({ label: value.option });
      else await field.fill(value);
    }
    for (const [name, amount] of Object.entries(expenses)) {
      await page.getByRole('checkbox', { name }).check();
      await page.getByRole('textbox', { name }).fill(amount);
    }
    await onStep?.();
    await page.getByRole('button', { name: /^(Next|Generate report)$/ }).click();
  }
  await page.getByText('Your report is ready').waitFor();
}
