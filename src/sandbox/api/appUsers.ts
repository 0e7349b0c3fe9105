import { parseGrants } from '@/domain/policies';
import { requireAccount, saveAccount } from '../cognito/accounts';
import { PROFILE } from '../records';
import { recordOf, requiredField, unitOf, type Call } from './call';
import type { Endpoint } from './endpoint';
import { rolesIn } from './orgUsers';
import { badRequest } from './refusal';

/** App roles live only as the `{ouid}_{appId}={role}` policies of a member's account. */
const accountOfMember = (call: Call, username: string) =>
  requireAccount(call, recordOf(call, PROFILE, username).username);

function setRoles(call: Call, username: string, appId: string, roles: string[]): void {
  const subject = `${unitOf(call, 'admin').identifier}_${appId}`;
  const account = accountOfMember(call, username);
  const others = (account.appPolicies ?? []).filter((policy) => !policy.startsWith(`${subject}=`));
  saveAccount(call, {
    ...account,
    appPolicies: [...others, ...roles.map((role) => `${subject}=${role}`)],
  });
}

export const appUserEndpoints: Endpoint[] = [
  {
    call: 'GET /appuser/:id',
    answer(call) {
      const ouid = unitOf(call).identifier;
      const { username, appPolicies = [] } = accountOfMember(call, call.id);
      const items = parseGrants(appPolicies.join(';'))
        .filter(({ subject }) => subject.startsWith(`${ouid}_`))
        .map(({ subject, role }) => ({
          data: { appId: subject.slice(ouid.length + 1), ouid, username, roles: [role] },
        }));
      return { items };
    },
  },
  {
    call: 'POST /appuser',
    answer(call) {
      if (call.body.ouid !== unitOf(call).identifier)
        throw badRequest('ouid must be the calling unit.');
      setRoles(
        call,
        requiredField(call.body, 'username'),
        requiredField(call.body, 'appId'),
        rolesIn(call),
      );
      return call.body;
    },
  },
  {
    call: 'DELETE /appuser/:id',
    answer: (call) =>
      setRoles(call, call.id, requiredField(Object.fromEntries(call.headers), 'x-appid'), []),
  },
];
