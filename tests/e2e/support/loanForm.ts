/** Fills the first three steps of a loan or investment wizard as an owner would type them. */
export async function fillRequest(
  page,
  { loanType = 'PMEGP', businessName = 'Kaveri Looms', onStep } = {},
) {
  async function next() {
    await onStep?.();
    await page.getByRole('button', { name: /^\W?Next\W?$/ }).click();
  }

  await page.getByLabel('Business name').fill(businessName);
  if (loanType) await page.getByLabel('Loan type').selectOption({ label: loanType });
  await page.getByLabel('Nature of business').fill('Handwoven cotton and silk sarees');
  await page.getByLabel('Industry').selectOption('Manufacturing');
  await page.getByLabel('Entity type').selectOption('Proprietorship');
  await page.getByLabel('Years in business').selectOption({ label: '3 years' });
  await page.getByLabel('Business phone').fill('+91 98765 43210');
  await page.getByLabel('Business address').fill('5 Weavers Colony, Ilkal');
  await page.getByLabel('PIN code').fill('587 125');
  await next();

  await page.getByLabel('Owner’s name').fill('Asha Kulkarni');
  await page.getByLabel('Gender').selectOption('Female');
  await page.getByRole('button', { name: 'Use the business’s address and phone' }).click();
  await page.getByLabel('Number of staff').fill('8');
  await next();

  await page.getByRole('checkbox', { name: 'Machinery and equipment' }).check();
  await page.getByLabel('Machinery and equipment: amount').fill('5 lakh');
  await page.getByRole('checkbox', { name: 'Working capital' }).check();
  await page.getByLabel('Working capital: amount').fill('Rs. 1,25,000/-');
  await next();
}
