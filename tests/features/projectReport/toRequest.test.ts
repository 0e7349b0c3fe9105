import { expect, test } from 'vitest';
import { fromRequestDraft } from '@/features/projectReport/fromRequestDraft';
import { toRequest } from '@/features/projectReport/toRequest';
import { startDraft } from '@/shared/form/wizard/draft';
import { LOAN_DRAFT } from '@/widgets/requestForm/requestDraft';

test('what a report does not say is left as it was, but its costs replace all others', () => {
  const request = toRequest({ projectCapex: { land: 5 }, business: { numberOfEmployees: 0 } });
  expect(request).toMatchObject({ land: true, capital: false, numberOfStaffs: '0' });
  expect(request).not.toHaveProperty('primaryOwnerAddress');
});

test('each one-time expense of a report lands under a cost of the request', () => {
  // prettier-ignore
  const projectCapex = {
    land: 1, machinery: 2, installation: 4, vehicles: 8, furniture: 16, electrification: 32,
    computers: 64, softwares: 128, workingCapital: 256, maintenance: 512, others: 1024.5,
  };
  expect(toRequest({ projectCapex, owner: { gender: 'M' } })).toMatchObject({
    landPurchaseCost: '1',
    machinaryPurchaseCost: '14',
    buildingPurchaseCost: '48',
    computerPurchaseCost: '192',
    workingCapitalCost: '256',
    otherInitialCost: '1,536.5',
    primaryOwnerGender: 'Male',
  });
});

test('a report begun from a loan draft takes only the term loan from it', () => {
  const owner = { username: 'owner@example.com', ouid: 'asha-foods' };
  startDraft(LOAN_DRAFT.draft, owner, { loanSought: '4.5 lakh', cashCredit: '4,05,000' });
  expect(fromRequestDraft(owner).loan.termAmount).toBe('45,000');
});
