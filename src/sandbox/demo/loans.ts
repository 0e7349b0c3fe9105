import type { DemoRequest } from './requests';

/** Oldest first. Kaveri Looms has none, so that its owner meets the wizard. */
// prettier-ignore
export const DEMO_LOANS: DemoRequest[] = [
  { from: 'asha-foods', age: 96, loanType: 'Startup', purpose: 'a second kitchen', costs: { land: 1800, building: 900 }, state: 'REJECTED', reviewer: 'partner', comment: 'Reason: Land is two thirds of the cost. Please apply again with leased premises.' },
  { from: 'tunga-dairy', age: 74, loanType: 'Other', purpose: 'a bulk milk cooler', costs: { machinery: 1450, capital: 300 }, state: 'APPROVED', reviewer: 'divya' },
  { from: 'malabar-tools', age: 61, loanType: 'Mudra', purpose: 'a power hammer', costs: { machinery: 640 }, state: 'APPROVED', reviewer: 'root' },
  { from: 'nandi-prints', age: 48, loanType: 'Other', purpose: 'a delivery van', costs: { machinery: 780 }, state: 'CLOSED', reviewer: 'farhan', comment: 'The owner has withdrawn this and will hire a van.' },
  { from: 'hampi-solar', age: 33, loanType: 'Startup', purpose: 'a stock of panels', costs: { capital: 2400 }, state: 'REJECTED', reviewer: 'divya', comment: 'Reason: The report shows no confirmed orders for this stock.' },
  { from: 'zuari-cashews', age: 19, loanType: 'PMEGS', purpose: 'a steam roaster', costs: { machinery: 1250, building: 350, capital: 400 }, state: 'INPROGRESS', reviewer: 'gurpreet' },
  { from: 'tunga-dairy', age: 16, loanType: 'Other', purpose: 'a paneer line', costs: { building: 600, machinery: 2200, capital: 500 }, state: 'INPROGRESS', reviewer: 'partner', comment: 'Site visit done. Waiting for the machine supplier’s quotation.' },
  { from: 'nandi-prints', age: 12, loanType: 'Mudra', purpose: 'a die-cutting machine', costs: { machinery: 920, other: 45 } },
  { from: 'asha-foods', age: 9, loanType: 'Mudra', purpose: 'a packing machine', costs: { machinery: 480, capital: 170 }, state: 'APPROVED', reviewer: 'partner' },
  { from: 'sharavati-clinic', age: 8, loanType: 'PMEGS', purpose: 'laboratory equipment', costs: { building: 250, machinery: 1300, computers: 120 }, state: 'INPROGRESS', reviewer: 'farhan' },
  { from: 'hampi-solar', age: 6, loanType: 'Startup', purpose: 'two installation crews', costs: { machinery: 560, computers: 180, capital: 760 }, state: 'ASSIGNED', reviewer: 'partner', comment: 'Their order book is now attached to the report.' },
  { from: 'nandi-prints', age: 5, loanType: 'Other', purpose: 'paper stock for the festive season', costs: { capital: 1100 }, state: 'ASSIGNED', reviewer: 'divya' },
  { from: 'malabar-tools', age: 4.5, loanType: 'Mudra', purpose: 'a hardening furnace', costs: { machinery: 850, other: 60 } },
  { from: 'zuari-cashews', age: 4, loanType: 'Other', purpose: 'a season of raw nuts', costs: { capital: 3200 }, state: 'ASSIGNED', reviewer: 'root' },
  { from: 'tunga-dairy', age: 3.5, loanType: 'Mudra', purpose: 'three retail kiosks', costs: { building: 540, other: 90 }, state: 'ASSIGNED', reviewer: 'partner' },
  { from: 'asha-foods', age: 2.2, loanType: 'PMEGS', purpose: 'a millet flaking line', costs: { building: 300, machinery: 1450, capital: 350 } },
  { from: 'sharavati-clinic', age: 1.1, loanType: 'Mudra', purpose: 'home sample collection', costs: { machinery: 210, computers: 65 } },
  { from: 'hampi-solar', age: 0.2, loanType: 'Other', purpose: 'a small warehouse', costs: { land: 1500, building: 1100 } },
];
