import type { WorkStatus } from '@/domain/work';
import type { DemoPerson } from './people';
import type { StaffedUnit } from './work';

export type DemoTicket = [
  title: string,
  priority: number,
  /** Negative if that day has passed. */
  dueInDays: number | null,
  status: WorkStatus,
  assignee?: DemoPerson,
];

/** By unit, then by project. */
export const TICKETS: Partial<Record<StaffedUnit, Record<string, DemoTicket[]>>> = {
  'asha-foods': {
    'Online store': [
      ['UPI payments time out at checkout', 1, -2, 'INPROGRESS', 'staff'],
      ['Approve the new product photos', 2, 2, 'ASSIGNED', 'owner'],
      ['Show delivery dates by PIN code', 2, 6, 'OPEN'],
      ['Put the GST number on invoices', 1, -9, 'DONE', 'staff'],
      ['Translate the home page into Kannada', 3, 15, 'OPEN'],
      ['Send order updates by SMS', 3, 9, 'ASSIGNED', 'staff'],
      ['Offer a sampler box', 4, null, 'OPEN'],
      ['Answer last month’s reviews', 3, -1, 'OPEN'],
      ['Try cash on delivery', 4, null, 'CANCELLED'],
    ],
    'Ragi range launch': [
      ['Set the price of the 200 g pack', 1, -1, 'ASSIGNED', 'owner'],
      ['Get the shelf-life test report', 1, 4, 'INPROGRESS', 'lakshmi'],
      ['Proofread the nutrition labels', 2, 3, 'OPEN'],
      ['Settle the chakli recipe', 2, -12, 'DONE', 'lakshmi'],
      ['Book a stall at the millet fair', 3, 12, 'OPEN'],
      ['Sign with the ragi growers’ collective', 2, 5, 'INPROGRESS', 'owner'],
      ['Post samples to ten retailers', 3, 18, 'OPEN'],
      ['Order barcodes for four products', 2, 8, 'OPEN'],
    ],
    'Kitchen upkeep': [
      ['Sealing machine leaves pouches open', 1, 1, 'OPEN'],
      ['Renew the food safety licence', 1, 7, 'ASSIGNED', 'owner'],
      ['Service the roaster', 3, -6, 'DONE', 'owner'],
      ['Calibrate the weighing scales', 3, 10, 'OPEN'],
      ['Schedule pest control', 2, 4, 'ASSIGNED', 'lakshmi'],
      ['Label the storeroom racks', 4, null, 'OPEN'],
      ['Refill the fire extinguishers', 2, 21, 'OPEN'],
    ],
  },
  'kaveri-looms': {
    'Wedding collection': [
      ['Choose the border designs', 2, 3, 'ASSIGNED', 'owner'],
      ['Indigo batch is bleeding', 1, -1, 'INPROGRESS', 'lakshmi'],
      ['Order mulberry silk yarn', 2, -5, 'DONE', 'lakshmi'],
      ['Photograph the first twelve sarees', 3, 14, 'OPEN'],
    ],
    'Loom shed': [
      ['Replace the reed on loom 4', 2, 2, 'OPEN'],
      ['Mend the roof before the rains', 3, 30, 'OPEN'],
    ],
  },
  'deccan-partners': {
    'Client onboarding': [
      ['Shorten the document checklist', 2, 2, 'ASSIGNED', 'partner'],
      ['Write a guide to project reports', 3, 9, 'INPROGRESS', 'divya'],
      ['Collect missing bank statements', 1, -2, 'ASSIGNED', 'farhan'],
      ['Prepare a welcome letter in Kannada', 4, null, 'OPEN'],
      ['Check every client’s contact details', 3, -8, 'DONE', 'divya'],
    ],
    'Lender relations': [
      ['Compare this quarter’s interest rates', 2, 4, 'OPEN'],
      ['Meet the district lead bank', 2, 6, 'ASSIGNED', 'partner'],
      ['Plan a loan clinic in Hubballi', 3, 20, 'OPEN'],
    ],
  },
  ibc: {
    'Information portal': [
      ['Review the scheme pages', 2, 5, 'ASSIGNED', 'root'],
      ['Add captions to the course videos', 3, 12, 'OPEN'],
    ],
  },
  system: { Operations: [['Review the list of admins', 2, 7, 'ASSIGNED', 'system']] },
  'indus-angels': {
    'Deal flow': [['Update the diligence checklist', 3, 8, 'ASSIGNED', 'investor']],
  },
  'launchpad-hub': {
    'Next cohort': [['Invite mentors for demo day', 2, 10, 'ASSIGNED', 'incubator']],
  },
  'malabar-tools': { Forge: [['Re-line the furnace', 2, 6, 'ASSIGNED', 'other']] },
};

/** By title: a ticket's detail, and then what people have said about it. */
export const DISCUSSIONS: Partial<Record<string, [string, ...[DemoPerson, string][]]>> = {
  'UPI payments time out at checkout': [
    'About one UPI payment in ten waits for a minute and then fails. Cards are fine.',
    ['owner', 'Two customers rang about this today. Please take it first.'],
    ['staff', 'It only happens when the payment app takes over 30 seconds. Asking the gateway.'],
  ],
  'Set the price of the 200 g pack': [
    'Ingredients and packing come to ₹52 a pack. Retailers expect a 25% margin.',
    ['lakshmi', 'Similar packs in Dharwad sell for ₹90 to ₹110.'],
  ],
  'Sealing machine leaves pouches open': [
    'The left edge does not seal once the machine has run for an hour. We are checking each pouch by hand.',
  ],
  'Indigo batch is bleeding': [
    'Colour runs in the second wash. Hold the six sarees from this batch.',
    ['lakshmi', 'The dyer will fix the batch again at no charge.'],
  ],
};
