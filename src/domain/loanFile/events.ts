// What happens to a loan file is stored as lines of English that read well as they stand, such as
// "Sanctioned: Canara Bank, ₹9,00,000, 12 Mar 2027". See docs/loan-file.md.
import { formatRupees, parseAmount } from '../money';

/** The steps that a reviewer records. */
export const STEPS = [
  'Collecting',
  'Sent',
  'Declined',
  'Sanctioned',
  'Disbursed',
  'Claimed',
  'Withdrawn',
] as const;

/** The word by which the applicant is told of each outcome. */
export const DECISION_WORDS = {
  approved: 'Approved',
  rejected: 'Rejected',
  underReview: 'Reopened',
} as const;

const DECISIONS = Object.values(DECISION_WORDS);

/** What a reviewer says of an item on the checklist. */
const VERDICTS = ['Requested', 'Accepted', 'Returned', 'Waived'] as const;

export type LoanStep = (typeof STEPS)[number];
export type ItemVerdict = (typeof VERDICTS)[number];

export interface StageEvent {
  word: LoanStep | (typeof DECISIONS)[number];
  /** As `YYYY-MM-DD`. */
  date: string;
  lender?: string;
  amount?: number;
  reason?: string;
}

export interface ItemEvent {
  word: ItemVerdict;
  item: string;
  reason?: string;
}

/** Takes back an earlier event that was a mistake. */
interface Cancellation {
  word: 'Cancelled';
  event: StageEvent;
}

export type FileEvent = StageEvent | ItemEvent | Cancellation;

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** Comes before a reason. `clean` takes it out of users' text, along with the bar between events. */
const DASH = ' — ';

const clean = (words: string) =>
  words.replace(/\s+/g, ' ').replaceAll('—', '–').replaceAll('|', '/').trim();

function writeDate(date: string): string {
  const [year = '', month, day] = date.split('-');
  return `${Number(day)} ${MONTHS[Number(month) - 1] ?? ''} ${year}`;
}

export function writeEvent(event: FileEvent): string {
  if (event.word === 'Cancelled') return `Cancelled: ${writeEvent(event.event)}`;
  const facts =
    'item' in event
      ? [clean(event.item)]
      : [
          clean(event.lender ?? ''),
          event.amount ? formatRupees(event.amount) : '',
          writeDate(event.date),
        ];
  const reason = clean(event.reason ?? '');
  return `${event.word}: ${facts.filter(Boolean).join(', ')}${reason && DASH + reason}`;
}

const FACTS = new RegExp(
  String.raw`^(?:(.+?), )??(?:(₹[\d,.]+), )?(\d\d?) (${MONTHS.join('|')}) (\d{4})$`,
);

const among = <Word extends string>(words: readonly Word[], word: string) =>
  words.find((each) => each === word);

/** Undefined for anything that is not an event, such as a message. */
export function readEvent(line: string): FileEvent | undefined {
  const [, first = '', rest = ''] = /^(\w+): (.+)$/.exec(line) ?? [];
  if (first === 'Cancelled') {
    const event = readEvent(rest);
    return event && 'date' in event ? { word: first, event } : undefined;
  }
  const [facts = '', reason] = rest.split(DASH);
  const verdict = among(VERDICTS, first);
  if (verdict) return { word: verdict, item: facts, reason };

  const word = among([...STEPS, ...DECISIONS], first);
  const [, lender, amount = '', day, month = '', year = ''] = FACTS.exec(facts) ?? [];
  if (!word || !day) return undefined;
  const date = [
    year,
    String(MONTHS.indexOf(month) + 1).padStart(2, '0'),
    day.padStart(2, '0'),
  ].join('-');
  return { word, date, lender, amount: parseAmount(amount) ?? undefined, reason };
}

const MESSAGE = 'Message: ';

/** A message that would read as an event is marked, so that it stays a message. */
export const writeMessage = (words: string): string =>
  readEvent(words) || words.startsWith(MESSAGE) ? MESSAGE + words : words;

export const readMessage = (stored: string): string =>
  stored.startsWith(MESSAGE) ? stored.slice(MESSAGE.length) : stored;

export const isDecision = ({ word }: FileEvent): boolean => among(DECISIONS, word) !== undefined;

const BAR = ' | ';

/** The events in a request's `summary`, oldest first. It holds them on one line, newest first. */
export const eventsInSummary = (summary: string | null | undefined): FileEvent[] =>
  (summary ?? '')
    .split(BAR)
    .flatMap((line) => readEvent(line) ?? [])
    .reverse();

export const addToSummary = (summary: string | null | undefined, event: FileEvent): string =>
  [writeEvent(event), summary].filter(Boolean).join(BAR);

/** Those of `events` that `known` lacks. An event that happened twice must be known twice. */
export function missingFrom(known: FileEvent[], events: FileEvent[]): FileEvent[] {
  const lines = known.map(writeEvent);
  return events.filter((event) => {
    const index = lines.indexOf(writeEvent(event));
    if (index >= 0) lines.splice(index, 1);
    return index < 0;
  });
}
