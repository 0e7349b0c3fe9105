/** Fills the six steps of the report wizard with a ten-year loan, and generates the report. */
export async function generateReport(page, { onStep } = {}) {
  async function step(values) {
    for (const [label, value] of Object.entries(values)) {
      const field = page.getByLabel(label).and(page.locator('input, textarea, select'));
      if (value.option) await field.selectOption({ label: value.option });
      else await field.fill(value);
    }
    await onStep?.();
    await page.getByRole('button', { name: /^(Next|Generate report)$/ }).click();
  }
  async function expenses(amounts) {
    for (const [name, amount] of Object.entries(amounts)) {
      await page.getByRole('checkbox', { name }).check();
      await page.getByRole('textbox', { name }).fill(amount);
    }
    await step({});
  }

  await step({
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
  });
  await page.getByRole('button', { name: 'Use the business’s address and phone' }).click();
  await step({ 'Owner’s name': 'आशा कुलकर्णी', Gender: { option: 'Female' } });
  await expenses({ Machinery: '12 lakh', Installation: '50k', 'Working capital': '4,00,000' });
  await expenses({ Salaries: '90,000', 'Building rent': '12000' });
  await step({
    'Loan type': { option: 'PMEGP' },
    'Loan amount': '11 lakh',
    'Repayment term': '120',
  });
  await step({
    'Selling price': '2400',
    'Cost of materials': '1300',
    'Expected sales': '140',
    'Full capacity': '260',
  });
  await page.getByText('Your report is ready').waitFor();
}
