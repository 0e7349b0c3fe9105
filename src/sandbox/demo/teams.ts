import { saveTeam } from '../api/teams';
import { saveTeamUser } from '../api/teamUsers';
import type { World } from '../world';
import { usernameOf, type DemoPerson } from './people';
import { createdIn, entriesByUnit, seedWork, type StaffedUnit } from './work';

interface DemoTeam {
  name: string;
  description: string;
  /** The lead comes first. */
  people: DemoPerson[];
}

/** A task with an assignee is assigned unless it says otherwise, and one without is open. */
type DemoTask = [
  title: string,
  detail: string,
  teamId?: string,
  assignee?: DemoPerson,
  state?: 'INPROGRESS' | 'APPROVED',
];

const TEAMS: Partial<Record<StaffedUnit, Record<string, DemoTeam>>> = {
  'asha-foods': {
    production: {
      name: 'Production',
      description: 'Roasting, mixing and packing',
      people: ['lakshmi', 'owner'],
    },
    sales: {
      name: 'Sales',
      description: 'Retailers, fairs and the online store',
      people: ['owner', 'staff'],
    },
  },
  'kaveri-looms': {
    weaving: {
      name: 'Weaving',
      description: 'The looms and the dye shed',
      people: ['lakshmi', 'owner'],
    },
  },
  'deccan-partners': {
    credit: {
      name: 'Credit desk',
      description: 'Reviews loan requests',
      people: ['divya', 'partner'],
    },
    field: {
      name: 'Field visits',
      description: 'Meets businesses where they work',
      people: ['farhan', 'partner'],
    },
  },
  ibc: {
    content: {
      name: 'Content',
      description: 'Schemes, FAQs and courses',
      people: ['gurpreet', 'root'],
    },
  },
};

const TASKS: Partial<Record<StaffedUnit, DemoTask[]>> = {
  'asha-foods': [
    ['Buy 5,000 printed pouches', 'Nandi Prints has quoted ₹21,500.', 'production', 'owner'],
    ['Give a retailer 30 days’ credit', 'They have paid on time for a year.', 'sales', 'owner'],
    ['Count the month-end stock', 'Flour, oil, spices and pouches.', 'production'],
    [
      'Call the retailers who have not reordered',
      'Eight shops, last ordered in the autumn.',
      'sales',
      'staff',
    ],
    ['Plan the festival gift boxes', 'Three sizes, priced up to ₹999.', 'sales'],
    [
      'File the monthly GST return',
      'The sales register is ready.',
      undefined,
      'owner',
      'INPROGRESS',
    ],
    ['Repay travel to the millet fair', 'Bus and lodging for two, ₹4,200.'],
    ['Hire a second packer', 'Mornings only, for three months.', 'production', 'owner', 'APPROVED'],
  ],
  'kaveri-looms': [
    ['Pay the weavers’ festival advance', '₹3,000 each for nine weavers.', 'weaving', 'owner'],
    ['Count the finished sarees', 'By design and by colour.', 'weaving'],
  ],
  'deccan-partners': [
    [
      'Waive the fee for a first-time borrower',
      'A tailoring unit asking for ₹50,000.',
      'credit',
      'partner',
    ],
    ['Visit Tunga Dairy', 'See the chilling plant before the review.', 'field', 'farhan'],
    ['Chase pending quotations', 'Three loan requests are waiting for them.', 'credit'],
    ['Renew the office lease', 'The rent rises by 5%.'],
  ],
  ibc: [
    ['Approve the next course outline', 'Bookkeeping in six chapters.', 'content', 'root'],
    ['Check the portal’s links', 'Every scheme’s official site.', 'content'],
  ],
  system: [['Approve a maintenance window', 'Sunday, 2 am to 3 am.', undefined, 'system']],
  'indus-angels': [['Send the quarterly letter', 'To all members.', undefined, 'investor']],
  'launchpad-hub': [['Book the demo day hall', 'For 120 guests.', undefined, 'incubator']],
  'malabar-tools': [['Order spring steel', '400 kg, for pruning knives.', undefined, 'other']],
};

export function seedTeamsAndTasks(world: World): void {
  for (const [ouid, teams] of entriesByUnit(TEAMS)) {
    for (const [index, [teamId, { people, ...team }]] of Object.entries(teams).entries()) {
      const created = createdIn(ouid, 90);
      saveTeam(world, ouid, {
        identifier: teamId,
        ...team,
        type: 'team',
        emailId: `${teamId}@example.com`,
        mobile: String(9_000_000_200 + index),
        ...created,
        lastModifiedDate: created.createdDate,
      });
      for (const [rank, person] of people.entries()) {
        const roles = [rank === 0 ? 'lead' : 'member'];
        saveTeamUser(world, { ouid, teamId }, { username: usernameOf(person), roles });
      }
    }
  }

  for (const [ouid, tasks] of entriesByUnit(TASKS)) {
    for (const [index, [title, detail, teamId, assignee, state]] of tasks.entries()) {
      const progress =
        state === 'APPROVED'
          ? { status: 'CLOSED', chosenAction: state }
          : { status: state ?? (assignee ? 'ASSIGNED' : 'OPEN') };
      seedWork(world, ouid, {
        type: 'Task',
        title,
        detail,
        teamId,
        assignee,
        ...progress,
        age: index + 1,
      });
    }
  }
}
