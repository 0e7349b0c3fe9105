// Suggests the line of the accounts that each ledger belongs to.
import { sum } from '../../numbers';
import { ASSETS, INCOMES, LIABILITIES, type BookLine } from '../../projectReport/books';
import { says, type Word } from '../vocabulary';
import type { Statement } from './blocks';
import type { Entry, Side } from './entries';

/** `consumed` and `stockChange` stand in for purchases and opening stock. `interest` is on any loan. */
export type Role = BookLine | 'consumed' | 'stockChange' | 'interest' | 'leftOut';

export interface Ledger extends Entry {
  statement: Statement;
  role: Role;
  /** Whether it is taken off its line, as returns are off sales. */
  isLess: boolean;
  /** Nothing but its place suggests this role. */
  isGuess: boolean;
}

/** The first rule whose words a name all has gives its role. */
type Rules = [Role, ...Word[]][];

// prettier-ignore
const IN_PROFIT: Rules = [
  ['profit', 'netProfit'], ['drawings', 'drawings'], ['stockChange', 'stockChange'], ['consumed', 'consumed'], ['openingStock', 'stock', 'opening'],
  ['purchases', 'purchases', 'stock'], ['stock', 'stock'], ['depreciation', 'depreciation'], ['tax', 'incomeTax'], ['otherIncome', 'otherIncome'],
  ['cashCreditInterest', 'interest', 'overdraft'],
  // These loans stay in the projections, and so does their interest.
  ['overheads', 'interest', 'familyLoan'], ['overheads', 'interest', 'capital'],
  ['termInterest', 'interest', 'loan'], ['interest', 'interest'], ['wages', 'wages'], ['otherDirect', 'direct'], ['purchases', 'purchases'],
  ['overheads', 'overhead'], ['sales', 'revenue'],
];

// prettier-ignore
const IN_BALANCE: Rules = [
  ['drawings', 'drawings'], ['capitalAdded', 'capitalAdded'], ['cashCredit', 'overdraft'], ['capital', 'capital'], ['capital', 'netProfit'], ['familyLoans', 'familyLoan'],
  ['termLoans', 'termLoan'], ['creditors', 'creditors'], ['debtors', 'debtors'], ['otherCurrentLiabilities', 'unpaid'], ['stock', 'stock'],
  ['otherAssets', 'deposit'], ['cash', 'cash'], ['otherCurrentAssets', 'advance'],
  ...(['fixedAssets', 'depreciation', 'machinery', 'building', 'land', 'furniture', 'computers', 'vehicles'] as const).map((word): Rules[number] => ['fixedAssets', word]),
];

const isIn = (lines: readonly string[], role?: Role) => lines.includes(role ?? '');

/** These groups hold ledgers of many kinds. Any other gives its role to all that it holds. */
const MIXED: Role[] = [
  'otherCurrentAssets',
  'otherCurrentLiabilities',
  'capital',
  'termLoans',
  'otherDirect',
  'overheads',
];

function fits(role: Role, holds: Side['holds']): boolean {
  const isIncome = isIn(INCOMES, role) || role === 'stock';
  return {
    costs: !isIncome || role === 'stock',
    incomes: isIncome || role === 'profit' || role === 'stockChange',
    liabilities: !isIn(ASSETS, role),
    assets: !isIn(LIABILITIES, role) || role === 'capital',
    none: true,
  }[holds ?? 'none'];
}

const roleByName = (name: string, statement: Statement, holds?: Side['holds']) =>
  (statement === 'profit' ? IN_PROFIT : IN_BALANCE).find(
    ([role, ...words]) => fits(role, holds) && words.every((word) => says(name, word)),
  )?.[0];

const saysLess = ({ name }: Entry) =>
  says(name, 'less') || says(name, 'drawings') || says(name, 'loss');

/** Whether an entry is the sum of some others in every year. Rounded figures may be out by their last place. */
function totals(entry: Entry, parts: Entry[]): boolean {
  return (
    [...entry.amounts].every(([year, amount]) => {
      const signed = (part: Entry) =>
        saysLess(part) ? -Math.abs(part.amounts.get(year) ?? 0) : (part.amounts.get(year) ?? 0);
      return Math.abs(sum(parts, signed) - amount) < 0.011 * parts.length;
    }) && [...entry.amounts.values()].some(Boolean)
  );
}

const MOST_IN_GROUP = 80;

/** How many of the entries below one are its parts, as in a Tally export. */
function partsBelow(entry: Entry, below: Entry[]): number {
  const ledgers = below.slice(0, MOST_IN_GROUP);
  const end = ledgers.findIndex(
    ({ name, column, amounts }) =>
      !name || says(name, 'sum') || (amounts.size > 0 && column >= entry.column),
  );
  const inner = ledgers.slice(0, end < 0 ? undefined : end);
  // Parts may themselves be groups, so the outermost of them are added up too.
  const outermost = Math.max(
    ...inner.flatMap(({ column, amounts }) => (amounts.size ? column : [])),
  );
  if (
    [inner, inner.filter(({ column }) => column === outermost)].some((parts) =>
      totals(entry, parts),
    )
  )
    return inner.length;
  const isGroup =
    (['assets', 'liabilities'] as const).some((word) => says(entry.name, word)) ||
    /(accounts?|expenses|funds)$/i.test(entry.name);
  const count = ledgers.findIndex((_, at) => at > 0 && totals(entry, ledgers.slice(0, at + 1))) + 1;
  return isGroup && ledgers.slice(0, count).every(({ name }) => name && !says(name, 'sum'))
    ? count
    : 0;
}

/** "Net sales" or "Closing capital" repeats the ledgers above it. One of another kind only happens to. */
function isSumOfAbove(entry: Entry, role: Role | undefined, above: Ledger[]): boolean {
  const ledgers = above.filter((each) => each.role !== 'leftOut').slice(-MOST_IN_GROUP);
  const isCost = role === 'overheads' || role === 'otherDirect' || role === 'profit';
  return ledgers.some(
    (first, at) =>
      !isCost &&
      at < ledgers.length - 1 &&
      (role ?? first.role) === first.role &&
      totals(entry, ledgers.slice(at)),
  );
}

/** With no title, a ledger that only one statement can have says which this is. */
function statementOf(name: string, last: Ledger | undefined): Statement {
  const [inProfit, inBalance] = [roleByName(name, 'profit'), roleByName(name, 'balance')];
  if (
    isIn(
      ['sales', 'purchases', 'openingStock', 'profit', 'termInterest', 'cashCreditInterest'],
      inProfit,
    ) &&
    !says(name, 'less')
  )
    return 'profit';
  return (inBalance && !inProfit) || last?.role === 'profit'
    ? 'balance'
    : (last?.statement ?? 'profit');
}

/** Where a ledger goes that nothing else places: with the one above it, or with the other odd ones of its side. */
function roleByPlace(
  name: string,
  statement: Statement,
  holds: Side['holds'],
  last: Role | undefined,
  isTrading: boolean,
): Role {
  if (statement === 'profit') {
    if (holds === 'incomes' || (!holds && (!last || isIn(INCOMES, last))))
      return isTrading && last === undefined ? 'sales' : 'otherIncome';
    return isTrading ? 'otherDirect' : 'overheads';
  }
  if (holds === 'assets' || (!holds && isIn(ASSETS, last)))
    return says(name, 'loan') ? 'otherCurrentAssets' : 'otherAssets';
  return says(name, 'loan') ? 'termLoans' : 'otherCurrentLiabilities';
}

export function ledgersOf({ statement: titled, holds, entries }: Side): Ledger[] {
  const ledgers: Ledger[] = [];
  const grossProfitAt = entries.findIndex(({ name }) => says(name, 'grossProfit'));
  /** The heading above, and where its ledgers end if its total says so. */
  let group: { role?: Role; end?: number } = {};

  for (const [at, entry] of entries.entries()) {
    const { name, amounts } = entry;
    const last = ledgers.filter(({ role }) => role !== 'leftOut').at(-1);
    const statement = titled ?? statementOf(name, last);
    const named = roleByName(name, statement, holds);
    const add = (role: Role, isGuess = false, isLess = false) =>
      ledgers.push({ ...entry, statement, role, isGuess, isLess });
    if (at > (group.end ?? Infinity)) group = {};
    if (amounts.size === 0) {
      if (group.end === undefined) group = { role: named };
      continue;
    }

    const isSum =
      says(name, 'sum') &&
      (!named || MIXED.includes(named) || ledgers.some(({ role }) => role === named));
    const isRepeated = statement === 'notes' && named !== 'drawings' && named !== 'capitalAdded';
    const parts = named === 'profit' ? 0 : partsBelow(entry, entries.slice(at + 1));
    if (
      !name ||
      isSum ||
      isRepeated ||
      says(name, 'interimProfit') ||
      parts > 0 ||
      isSumOfAbove(entry, named, ledgers)
    ) {
      if (parts > 0) group = { role: named, end: at + parts };
      else if (name && group.end === undefined) group = {};
      if (name) add('leftOut');
      continue;
    }

    const isBalanceLess =
      statement === 'balance' && says(name, 'less') && named !== 'drawings' && last;
    const isGrouped = group.end !== undefined && group.role && !MIXED.includes(group.role);
    const isTrading = at < grossProfitAt;
    const placed = roleByPlace(name, statement, holds, last?.role, isTrading);
    // A cost that is named like an overhead is direct where it stands above the gross profit.
    const isDirect = named === 'overheads' && (isTrading || group.role === 'otherDirect');
    const role = isBalanceLess
      ? last.role === 'drawings' || last.role === 'capitalAdded'
        ? 'capital'
        : last.role
      : isGrouped
        ? group.role
        : isDirect
          ? 'otherDirect'
          : (named ?? group.role);
    const isReturn =
      (role === 'sales' || role === 'purchases') && says(name, 'less') && last?.role === role;
    const isLoss =
      role === 'profit'
        ? says(name, 'loss') || holds === 'incomes'
        : role === 'capital' && (says(name, 'loss') || holds === 'assets');
    add(role ?? placed, !role && holds !== 'costs', Boolean(isBalanceLess) || isReturn || isLoss);
  }
  return ledgers;
}
