import { expect, test } from 'vitest';
import { parseUnitGrants, roleIn } from '@/domain/policies';

test('policies are read with or without the unit’s type', () => {
  expect(parseUnitGrants('biz_asha-foods=admin; system=admin;;north_depot=user;broken')).toEqual([
    { subject: 'asha-foods', role: 'admin' },
    { subject: 'system', role: 'admin' },
    { subject: 'north_depot', role: 'user' },
  ]);
});

test.each([
  ['biz_shop=admin', { role: 'admin', inherited: false }],
  ['biz_shop=auditor', { role: 'user', inherited: false }],
  ['biz_shop=user;biz_shop=admin', { role: 'admin', inherited: false }],
  ['biz_shop=user;cp_partner=admin', { role: 'user', inherited: false }],
  ['cp_partner=admin', { role: 'admin', inherited: true }],
  ['system=admin', { role: 'admin', inherited: true }],
  ['cp_partner=user', null],
  ['biz_elsewhere=admin', null],
  ['', null],
])('%j in a partner’s shop gives %j', (policies, unitRole) => {
  expect(roleIn(['ibc', 'partner', 'shop'], parseUnitGrants(policies))).toEqual(unitRole);
});
