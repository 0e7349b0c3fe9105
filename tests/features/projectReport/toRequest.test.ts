import { expect, test } from 'vitest';
import { fromPayload } from '@/domain/projectReport/payload';
import { calculateProject } from '@/domain/projectReport/project';
import { toRequest } from '@/widgets/report/toRequest';

test('what a report does not say is left as it was, but its costs replace all others', () => {
  const request = toRequest(
    calculateProject(
      fromPayload({ projectCapex: { land: 5 }, business: { numberOfEmployees: 0 } }),
    ),
  );
  expect(request).toMatchObject({ land: true, capital: false, numberOfStaffs: '0' });
  expect(request).not.toHaveProperty('primaryOwnerAddress');
});

test('each one-time expense of a report lands under a cost of the request', () => {
  // prettier-ignore
  const projectCapex = {
    land: 1, machinery: 2, installation: 4, vehicles: 8, furniture: 16, electrification: 32,
    computers: 64, softwares: 128, workingCapital: 256, maintenance: 512, others: 1024.5,
  };
  const assets = [{ name: 'Shed', kind: 'building', quantity: 2, rate: 1000 }];
  const staff = [{ role: 'Helper', count: 3, monthlyPay: 9000, production: true }];
  const plan = fromPayload({ projectCapex, owner: { gender: 'M' } });
  expect(
    toRequest(calculateProject({ ...plan, assets: [...plan.assets, ...assets], staff })),
  ).toMatchObject({
    landPurchaseCost: '1',
    machinaryPurchaseCost: '46',
    buildingPurchaseCost: '2,016',
    computerPurchaseCost: '192',
    workingCapitalCost: '256',
    otherInitialCost: '1,536.5',
    primaryOwnerGender: 'Male',
    numberOfStaffs: '3',
  });
});
