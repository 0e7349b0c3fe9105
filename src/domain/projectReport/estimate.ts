import type { ReportInputs } from './inputs';
import { planFrom, volumeOf, type PlanDetails } from './planFrom';
import { calculateProject } from './project';

export type Estimate = ReturnType<typeof estimateFrom>;

/** The calculation, beside what it came from. `inputs.loan` must leave time to repay. */
export const estimateFrom = (inputs: ReportInputs, details: PlanDetails = {}) => ({
  inputs,
  details,
  volume: volumeOf(inputs),
  ...calculateProject(planFrom(inputs, details)),
});
