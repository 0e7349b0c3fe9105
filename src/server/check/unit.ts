import { roleIn, SYSTEM_UNIT, unitTypeOf, type UnitType } from '@/domain/policies';
import { apiPath } from '@/shared/http/address';
import { decodeRecord } from '@/shared/http/envelope';
import type { Person } from './claims';
import { about, assumption, type Finding } from './finding';
import type { Reader } from './reader';

/** The unit that the lists are read as. */
export interface Unit {
  ouid: string;
  chain: string[];
  type: UnitType | null;
  isAdmin: boolean;
}

const SCREENS = 'Investment requests, Meetings, and a partner’s way into its businesses';

/** The app adds the unit to a chain that holds only its ancestors, so that passes too. */
function isAncestorsFirst(stored: string[], ouid: string, root: string): boolean {
  const [top = root] = stored.filter((id) => id !== SYSTEM_UNIT);
  const isLast = !stored.includes(ouid) || stored.at(-1) === ouid;
  return stored.indexOf(SYSTEM_UNIT) <= 0 && top === root && isLast;
}

export async function checkUnit(
  { read }: Reader,
  { grants }: Person,
  ouid: string,
  root: string,
): Promise<[Finding, Unit?]> {
  const line = about('Unit’s chain');
  const call = { path: apiPath`/orgunit/${ouid}`, unit: { ouid } };
  const { value: record, fault } = await read(call, decodeRecord);
  if (fault) {
    const change =
      fault.status === 403 ? `--unit, or ${assumption('Entering a unit')}` : fault.change;
    return [line.differs(fault.detail, { screens: 'Every screen of a unit', change })];
  }

  const stored = Array.isArray(record.ouidChain) ? record.ouidChain.map(String) : [];
  const chain = [...stored.filter((id) => id !== ouid), ouid];
  const type = typeof record.type === 'string' ? unitTypeOf(record.type) : null;
  const unit = { ouid, chain, type, isAdmin: roleIn(chain, grants)?.role === 'admin' };
  const differs = (detail: string, change: string, screens = SCREENS): [Finding, Unit] => [
    line.differs(detail, { screens, change }),
    unit,
  ];

  if (!Array.isArray(record.ouidChain)) {
    return differs('The unit has no list called ouidChain.', assumption('Chain'));
  }
  if (type !== 'SYSTEM' && !chain.includes(root)) {
    const screens = 'Joining, Loan, Government schemes, FAQs and Courses';
    return differs(`The chain does not hold "${root}".`, 'BIZSETU_PLATFORM_ROOT', screens);
  }
  if (!isAncestorsFirst(stored, ouid, root)) {
    return differs('The chain does not run from the top down.', assumption('Chain'));
  }
  if (record.type && !type) {
    const screens = 'The menu, the home page and every funding screen';
    return differs(
      'The unit’s type is not one that the app knows.',
      assumption('Branches'),
      screens,
    );
  }
  return [line.ok(`It runs from the top down to the unit (type: ${type ?? 'branch'}).`), unit];
}
