import { shareFile, storeFile } from '../files/fileStore';
import type { World } from '../world';
import pitchDataUrl from './assets/pitch.mp4?inline';
import { seedRequest, type DemoRequest } from './requests';
import { seedShortlists } from './shortlists';

const PITCH = Buffer.from(pitchDataUrl.slice(pitchDataUrl.indexOf(',') + 1), 'base64');

/** Oldest first. Kaveri Looms has none, so that its owner meets the wizard. */
// prettier-ignore
const INVESTMENTS: DemoRequest[] = [
  { from: 'nandi-prints', age: 82, purpose: 'a second press', costs: { machinery: 6500 }, state: 'REJECTED', reviewer: 'divya', comment: 'Reason: The present press runs one shift. Please come back when it is full.' },
  { from: 'asha-foods', age: 57, purpose: 'a brand launch in Bengaluru', costs: { other: 900, capital: 1600 }, state: 'APPROVED', reviewer: 'partner' },
  { from: 'tunga-dairy', age: 40, purpose: 'a cold chain to the coast', costs: { machinery: 5200, building: 1800, capital: 1500 }, state: 'APPROVED', reviewer: 'farhan' },
  { from: 'hampi-solar', age: 21, purpose: 'leasing pumps to farmers', costs: { machinery: 9500, capital: 2500 }, state: 'INPROGRESS', reviewer: 'partner', comment: 'Indus Angels have asked for a meeting.' },
  { from: 'zuari-cashews', age: 15, purpose: 'an export packing unit', costs: { building: 1400, machinery: 2600 } },
  { from: 'sharavati-clinic', age: 11, purpose: 'an ultrasound room', costs: { machinery: 2800, building: 400 }, state: 'ASSIGNED', reviewer: 'partner' },
  { from: 'nandi-prints', age: 7, purpose: 'compostable food cartons', costs: { machinery: 3400, capital: 800 }, terms: { amountSought: 3_000_000, stakeOffered: 18 } },
  { from: 'tunga-dairy', age: 5, purpose: 'an online ghee shop', costs: { computers: 250, other: 300, capital: 350 }, terms: { amountSought: 600_000 } },
  { from: 'asha-foods', age: 3, purpose: 'a ready-to-cook range', costs: { machinery: 1900, building: 450, capital: 650 }, terms: { amountSought: 2_000_000, stakeOffered: 12.5 } },
  { from: 'hampi-solar', age: 0.8, purpose: 'a battery assembly shop', costs: { land: 3000, building: 2500, machinery: 4800, capital: 2200 }, terms: { amountSought: 10_000_000, stakeOffered: 20 } },
];

export function seedInvestments(world: World): void {
  // One copy serves every request, which keeps seeding quick.
  const file = { name: 'Sample pitch.mp4', contentType: 'video/mp4' };
  const { address } = storeFile(world, 'asha-foods', file, PITCH);
  const businesses = INVESTMENTS.map(({ from }) => from);
  shareFile(world, address, 'asha-foods', businesses);
  for (const request of INVESTMENTS) seedRequest(world, { ...request, pitchVideo: address });
  seedShortlists(world);
}
