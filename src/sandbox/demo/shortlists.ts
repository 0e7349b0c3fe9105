import { randomUUID } from 'node:crypto';
import { WorkType } from '@/domain/work';
import { newEntry, Stage } from '@/domain/shortlist';

import { WORKLINE } from '../api/worklines';
import { WORK } from '../records';
import type { World } from '../world';
import { daysAgo } from './dates';
import { usernameOf, type DemoPerson } from './people';
import { seedWork, type StaffedUnit } from './work';

interface DemoEntry {
  of: StaffedUnit;
  /** Words from the request's description. */
  about: string;
  stage: Stage;
  /** In days. */
  age: number;
  notes: [DemoPerson, string][];
}

// prettier-ignore
const ENTRIES: DemoEntry[] = [
  { of: 'indus-angels', about: 'a cold chain', stage: Stage.diligence, age: 30, notes: [['investor', 'Visited the chilling plant. The farmers are paid on time.'], ['kabir', 'Asked for three years of audited accounts.']] },
  { of: 'indus-angels', about: 'leasing pumps', stage: Stage.inTalks, age: 16, notes: [['investor', 'Ask what happens to a pump when a farmer stops paying.']] },
  { of: 'indus-angels', about: 'Nandi Prints for ₹', stage: Stage.shortlisted, age: 6, notes: [] },
  { of: 'indus-angels', about: 'an ultrasound room', stage: Stage.passed, age: 9, notes: [['kabir', 'We do not invest in clinics.']] },
  { of: 'launchpad-hub', about: 'Tunga Dairy for ₹', stage: Stage.shortlisted, age: 4, notes: [['incubator', 'A good fit for the next cohort.']] },
];

export function seedShortlists(world: World): void {
  const requests = world.db.find(WORK, { where: { type: WorkType.investment } });
  for (const { of, about, stage, age, notes } of ENTRIES) {
    const request = requests.find(({ detail }) => detail?.includes(about));
    if (!request) throw new Error(`No demo request is about ${about}.`);
    const fields = newEntry(
      request.identifier,
      request.details?.investmentRequestDetails?.businessName ?? '',
      stage,
    );
    const workId = seedWork(world, of, { ...fields, age }).identifier;
    for (const [index, [author, comment]] of notes.entries()) {
      const written = { createdBy: usernameOf(author), createdDate: daysAgo(age / (index + 1)) };
      const line = { identifier: randomUUID(), workId, type: 'comment', comment, ...written };
      world.db.put(WORKLINE, line.identifier, line, [of]);
    }
  }
}
