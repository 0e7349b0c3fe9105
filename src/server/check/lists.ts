// The lists that the app reads, asked for as the app asks.
import type { UnitType } from '@/domain/policies';
import { OrderType, WorkType } from '@/domain/work';
import { apiPath } from '@/shared/http/address';
import type { Read } from './reader';
import type { Unit } from './unit';

export type Row = Record<string, unknown>;

export interface Context {
  unit: Unit;
  root: string;
  username: string;
  /** The first page of each list that has been read so far, by its topic. */
  rows: Map<string, Row[]>;
}

export interface List {
  topic: string;
  screens: string;
  /** The fields that may identify a row. `identifier`, if left out. */
  idKeys?: string[];
  /** The types of unit that have this list. All, if left out. */
  types?: UnitType[];
  needsAdmin?: boolean;
  /** Whether a 404 is the backend's way to say that it is empty. */
  mayBeMissing?: boolean;
  /** The call, or nothing when an earlier list had no row to ask about. */
  call: (context: Context) => Read | undefined;
}

/** For a list that belongs to the first row of an earlier one. */
const under =
  (topic: string, call: (id: string) => Read): List['call'] =>
  ({ rows }) => {
    const id = rows.get(topic)?.[0]?.identifier;
    return typeof id === 'string' ? call(id) : undefined;
  };

function tickets({ rows }: Context): Read {
  const tracker = rows.get('Configuration')?.find(({ identifier }) => identifier === 'ticketapp');
  const { workItem } = Object(tracker?.config) as { workItem?: string };
  return { path: '/work', query: { type: workItem || 'Ticket' } };
}

/** Investors and incubators read their parent's requests. */
const queue =
  (type: string): List['call'] =>
  ({ unit }) => {
    const isInvestor = unit.type === 'inv' || unit.type === 'inc';
    return {
      path: '/work',
      query: { type, parentOuId: isInvestor ? unit.chain.at(-2) : undefined },
    };
  };

const orders = (type: string): Omit<List, 'topic' | 'screens'> => ({
  idKeys: ['identifier', 'requestId'],
  types: ['biz'],
  call: () => ({ path: '/workorder', query: { type } }),
});

/** One at a time, so that even two posts try the cursor. */
const posts =
  (type: string): List['call'] =>
  ({ root }) => ({ path: '/post', query: { ouid: root, type, limit: 1 } });

// prettier-ignore
export const LISTS: List[] = [
  { topic: 'Configuration', screens: 'The menu, Issue tracker and Settings', call: () => ({ path: '/config' }) },
  { topic: 'Units', screens: 'Units and branches, and Businesses', call: ({ unit }) => ({ path: '/orgunit', query: { parentOuId: unit.ouid } }) },
  { topic: 'Org users', screens: 'Users, and every assignee picker', idKeys: ['username'], call: () => ({ path: '/orguser' }) },
  { topic: 'App roles', screens: 'A user’s page', idKeys: ['appId'], mayBeMissing: true, call: ({ username }) => ({ path: apiPath`/appuser/${username}` }) },
  { topic: 'Teams', screens: 'Teams', call: ({ unit }) => ({ path: '/team', query: { parentOuId: unit.ouid } }) },
  { topic: 'Team users', screens: 'A team’s page and board', idKeys: ['username'], call: under('Teams', (teamId) => ({ path: '/teamuser', teamId })) },
  { topic: 'Tickets', screens: 'Issue tracker', call: tickets },
  { topic: 'Comments', screens: 'The comments on a ticket, task or request', call: under('Tickets', (workId) => ({ path: '/workline', query: { workId, type: 'comment' } })) },
  { topic: 'Tasks', screens: 'Tasks, Approvals and team boards', call: () => ({ path: '/work', query: { type: WorkType.task } }) },
  { topic: 'Projects', screens: 'Projects and Sprints', call: () => ({ path: '/tag', query: { status: 'active', type: 'primaryTag' } }) },
  { topic: 'Documents', screens: 'Documents, and attachments', call: () => ({ path: '/document' }) },
  { topic: 'Meetings', screens: 'Meetings', call: () => ({ path: '/booking', query: { fromDate: '2022-01-01', toDate: '2222-12-30' } }) },
  { topic: 'Notifications', screens: 'Notifications, and the bell', call: () => ({ path: '/notification' }) },
  { topic: 'Loan orders', screens: 'Loan, and the home page', ...orders(OrderType.loan) },
  { topic: 'Investment orders', screens: 'Investment, and the home page', ...orders(OrderType.investment) },
  { topic: 'Loan queue', screens: 'Loan requests', types: ['cp', 'ROOT'], call: queue(WorkType.loan) },
  { topic: 'Investment queue', screens: 'Investment requests', types: ['cp', 'ROOT', 'inv', 'inc'], call: queue(WorkType.investment) },
  { topic: 'Report queue', screens: 'Project reports', types: ['ROOT'], call: queue(WorkType.report) },
  { topic: 'Schemes', screens: 'Government schemes', call: posts('govtscheme') },
  { topic: 'FAQs', screens: 'FAQs and the help centre', call: posts('Faq') },
  { topic: 'Scheme categories', screens: 'Government schemes', call: ({ root }) => ({ path: '/postcategory', query: { ouid: root, postType: 'govt-scheme' } }) },
  { topic: 'Courses', screens: 'Courses', call: ({ root }) => ({ service: 'courses', path: '/course', query: { ouid: root, type: 'default' } }) },
  { topic: 'Chapters', screens: 'A course’s page', call: under('Courses', (courseId) => ({ service: 'courses', path: '/courseline', query: { courseId } })) },
  { topic: 'Products', screens: 'Products and Products', idKeys: ['id'], call: () => ({ path: '/products' }) },
  { topic: 'Deployed files', screens: 'Settings', idKeys: ['Key'], types: ['ROOT', 'SYSTEM'], needsAdmin: true, call: () => ({ path: '/config', query: { deployArtifact: true } }) },
  { topic: 'Profiles', screens: 'Authenticated users', idKeys: ['username'], types: ['SYSTEM'], needsAdmin: true, call: () => ({ path: '/userprofile' }) },
];
