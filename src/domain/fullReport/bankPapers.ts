// The pages that go in front of a loan file's report and papers, and the monthly stock statement.
import { aimOf, type Asked } from '../loanDescription';
import type { Applicant } from '../loanFile/checklist';
import { drawableOn, type StockStatement } from '../loanFile/stockStatement';
import { formatRupees } from '../money';
import { formatPhone } from '../phone';
import { money, number } from '../projectReport/figure';
import {
  facts,
  list,
  note,
  present,
  row,
  table,
  text,
  totalRow,
  type Block,
  type Maybe,
  type Section,
} from './blocks';
import { longDate, spelledOut, describeAge } from './names';

type OptionalText = string | null | undefined;

/** A request as it now stands. */
export interface Application extends Applicant, Asked {
  reference: string;
  natureofBusiness?: OptionalText;
  industry?: OptionalText;
  address?: OptionalText;
  pincode?: OptionalText;
  phoneNumber?: OptionalText;
  numberOfStaffs?: number | null;
  primaryOwnerName?: OptionalText;
  primaryOwnerAddress?: OptionalText;
  primaryOwnerPhone?: OptionalText;
  hasReport: boolean;
  costs: [label: string, amount: number][];
}

const sectionOf = (title: string, ...blocks: Maybe<Block>[]): Section => ({
  title,
  blocks: present(blocks),
});

const addressOf = ({ address, pincode }: Application) => present([address, pincode]).join(' – ');

const signature = ({ primaryOwnerName, businessName }: Application): Block => ({
  type: 'signature',
  lines: [
    'Place',
    'Date',
    `Signature of ${primaryOwnerName || 'the applicant'}\nfor ${businessName || 'the business'}`,
  ],
});

/** Such as "a term loan of ₹9,00,000 and a cash credit limit of ₹2,00,000". */
function facilitiesIn(asked: Asked): string {
  const { loanSought = 0, cashCredit = 0, limitNow } = asked;
  const [credit, before] = [formatRupees(cashCredit), formatRupees(limitNow)];
  function limit() {
    if (!limitNow) return `a cash credit limit of ${credit}`;
    if (aimOf(asked) === 'grow')
      return `an increase of ${credit} in the cash credit limit of ${before}`;
    return aimOf(asked) === 'raise'
      ? `renewal of the cash credit limit of ${before}, and its enhancement to ${credit}`
      : `renewal of the cash credit limit at ${credit}`;
  }
  const termLoan =
    loanSought > cashCredit && `a term loan of ${formatRupees(loanSought - cashCredit)}`;
  return present([termLoan, cashCredit > 0 && limit()]).join(' and ') || 'a loan';
}

/** With no project, the cost is only what the year ties up, and the rest of it is no new money. */
const ownShareOf = ({ totalCost, loanSought, purpose }: Application) =>
  loanSought && totalCost && purpose !== 'cashCredit'
    ? Math.max(totalCost - loanSought, 0)
    : undefined;

export function coveringLetter(
  application: Application,
  to: { bank: string; branch: string },
  today: Date,
): Section {
  const { businessName, natureofBusiness, totalCost, phoneNumber, purpose, reference } =
    application;
  const scheme = spelledOut(application.loanType ?? undefined);
  const own = ownShareOf(application);
  // The report may show that a part of the balance has no source yet.
  const promise = application.hasReport
    ? 'The report shows the means of finance for'
    : 'We will meet';
  const blank = '_'.repeat(32);
  return sectionOf(
    'Covering letter',
    text(present([businessName, addressOf(application), formatPhone(phoneNumber)]).join('\n')),
    text(longDate.format(today)),
    text(`The Branch Manager\n${to.bank || blank}\n${to.branch || blank}`),
    text(
      'Dear Sir or Madam,',
      `Subject: Application for ${facilitiesIn(application)}${scheme ? ` (${scheme})` : ''}`,
    ),
    text(`On behalf of ${businessName ?? ''}, I apply for ${facilitiesIn(application)}.`),
    text(natureofBusiness ? `The business: ${natureofBusiness}` : ''),
    purpose !== 'cashCredit' &&
      text(
        totalCost
          ? `The project costs ${formatRupees(totalCost)}.${own ? ` ${promise} the balance of ${formatRupees(own)}.` : ''}`
          : 'The project’s cost and our own contribution are in the report.',
      ),
    text(
      'The papers are enclosed, as listed in the index that follows. I will show their originals and give any other particulars that you need. I request you to consider the application.',
    ),
    text('Yours faithfully,'),
    signature(application),
    note(`Our reference: ${reference}`),
  );
}

export function applicationSummary(application: Application): Section {
  const { loanSought, cashCredit = 0, limitNow, totalCost, costs, purpose } = application;
  const own = ownShareOf(application);
  return sectionOf(
    'Summary of the application',
    facts([
      ['Business', application.businessName || ''],
      ['Constitution', spelledOut(application.entityType ?? undefined)],
      ['Industry', application.industry || ''],
      ['Standing', describeAge(application.yearsInBusiness?.toString())],
      ['Staff', application.numberOfStaffs?.toString()],
      ['Address', addressOf(application)],
      ['Phone', formatPhone(application.phoneNumber)],
      ['Promoter', application.primaryOwnerName || ''],
      ['Promoter’s address', application.primaryOwnerAddress || ''],
      ['Promoter’s phone', formatPhone(application.primaryOwnerPhone)],
      ['Scheme', spelledOut(application.loanType ?? undefined)],
      ['Present cash credit limit', Boolean(limitNow) && formatRupees(limitNow)],
    ]),
    costs.length > 0 &&
      table(
        ['Particulars', 'Amount'],
        [
          ...costs.map(([label, amount]) => row(label, money(amount))),
          costs.length > 1 && totalRow('Total', money(Number(totalCost))),
        ],
        purpose === 'cashCredit' ? 'What the limit is for' : 'Cost of project',
      ),
    loanSought !== undefined &&
      table(
        ['Particulars', 'Amount'],
        [
          loanSought > cashCredit && row('Term loan', money(loanSought - cashCredit)),
          cashCredit > 0 &&
            row(
              purpose === 'grow' && limitNow ? 'Increase in cash credit' : 'Cash credit',
              money(cashCredit),
            ),
          totalRow('Total sought', money(loanSought)),
          own !== undefined && row('Balance of the cost, from other sources', money(own)),
        ],
        'Finance',
      ),
    note('These are the applicant’s own figures, as the request now stands.'),
  );
}

export interface IndexEntry {
  name: string;
  pages: number;
}

interface Contents {
  /** In order, from the file's first page. */
  entries: IndexEntry[];
  /** Sent as files of their own. */
  alongside: string[];
  missing: string[];
}

export function fileIndex({ entries, alongside, missing }: Contents): Section {
  let next = 1;
  const rows = entries.map(({ name, pages }) =>
    row(name, number(pages), number((next += pages) - pages)),
  );
  return sectionOf(
    'Index',
    table(['Paper', 'Pages', 'Starts on page'], rows),
    note('The file’s page numbers are at the top right of each page.'),
    alongside.length > 0 &&
      text('These could not be joined to this file, and come with it:', 'Sent separately'),
    alongside.length > 0 && list(alongside),
    missing.length > 0 && text('These are not in this file:', 'Not enclosed'),
    missing.length > 0 &&
      list(
        missing.map((item) =>
          entries.some(({ name }) => name === item) ? `${item}, in part` : item,
        ),
      ),
  );
}

interface Facility {
  lender: string;
  limit: number;
  /** The day that the figures are of. */
  date: string;
}

export function stockStatement(
  application: Application,
  statement: StockStatement & Facility,
): Section {
  const { lender, limit, date } = statement;
  const { stock, creditors, debtors, oldDebtors, stockMargin, debtorMargin } = statement;
  const { onStock, onDebtors, drawingPower, drawable } = drawableOn(statement, limit);
  return sectionOf(
    `Statement of stock and book debts as on ${longDate.format(new Date(`${date}T12:00`))}`,
    facts([
      ['Business', application.businessName || ''],
      ['Address', addressOf(application)],
      ['Bank', lender || null],
      ['Account number', null],
    ]),
    table(
      ['Particulars', 'Amount'],
      [
        row('Stock, at the lower of cost and market value', money(stock)),
        row('Less creditors for goods', money(creditors)),
        totalRow(`Drawing power on paid stock, after a margin of ${stockMargin}%`, onStock),
        row('Debtors of up to 90 days', money(debtors)),
        row('Debtors of over 90 days, not counted', money(oldDebtors)),
        creditors > stock && row('Less creditors beyond the stock', money(creditors - stock)),
        totalRow(`Drawing power on debtors, after a margin of ${debtorMargin}%`, onDebtors),
        totalRow('Drawing power', drawingPower),
        row('Sanctioned limit', money(limit)),
        totalRow('May be drawn: the lower of the two', money(drawable)),
      ],
    ),
    text(
      'These figures are true to the best of my knowledge. The stock and debts belong to the business.',
    ),
    signature(application),
  );
}
