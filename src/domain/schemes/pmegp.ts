import { t } from '@lingui/core/macro';
import { formatWholeRupees } from '../money';
import { fitOf, type Applicant, type Condition, type Fit } from './applicant';
import { TERMS } from './terms';

const { pmegp } = TERMS;

/** A plan knows more than the scheme finder asks. */
export interface PmegpCase extends Applicant {
  /** Parts of the project's cost, in rupees. */
  land?: number;
  workingCapital?: number;
  /** In a hill, border or aspirational district. */
  specialDistrict?: boolean;
}

/** Undefined when the answers do not settle it. */
function isSpecial({ gender, category, state, specialDistrict }: PmegpCase): boolean | undefined {
  const inNorthEast = pmegp.northEast.some((name) => name === state);
  if (gender === 'F' || specialDistrict || inNorthEast) return true;
  if (category !== undefined && category !== 'general') return true;
  return gender && category ? false : undefined;
}

/** The least that the owner puts in, in per cent of the cost. */
export const pmegpOwnShare = (applicant: PmegpCase): number =>
  pmegp[isSpecial(applicant) ? 'special' : 'general'].ownFunds;

const sectorOf = ({ activity }: PmegpCase) =>
  activity === 'manufacturing' ? 'manufacturing' : 'service';

export const costWithoutLand = ({ projectCost, land = 0 }: PmegpCase) =>
  projectCost === undefined ? undefined : projectCost - land;

/** The most of a project's cost that earns subsidy. */
export const subsidisedUpTo = (applicant: PmegpCase): number =>
  pmegp.subsidisedUpTo[sectorOf(applicant)];

/** The subsidy if the applicant qualifies. Undefined until every answer that sets it is known. */
export function pmegpSubsidy(applicant: PmegpCase) {
  const [cost, special] = [costWithoutLand(applicant), isSpecial(applicant)];
  const { area, activity } = applicant;
  if (!cost || !area || !activity || special === undefined) return undefined;
  const base = Math.min(cost, subsidisedUpTo(applicant));
  const share = pmegp[special ? 'special' : 'general'][area];
  return { amount: Math.round((base * share) / 100), base, share, special, area };
}

function schooling(applicant: PmegpCase): Condition {
  const cost = costWithoutLand(applicant);
  const limit = pmegp.class8Above[sectorOf(applicant)];
  const reason = t`PMEGP asks for a Class 8 pass for a project above ${{ limit: formatWholeRupees(limit) }}.`;
  const hasPassed = applicant.schooling && applicant.schooling !== 'below8';
  if (hasPassed || (cost !== undefined && cost <= limit)) return { met: true, reason };
  return { met: cost === undefined || !applicant.activity ? undefined : hasPassed, reason };
}

/** Only a plan divides its cost, so these pass for anyone who has none yet. */
function spending(applicant: PmegpCase): Condition[] {
  const { workingCapital } = applicant;
  const cost = costWithoutLand(applicant);
  if (workingCapital === undefined || cost === undefined) return [];
  const most = pmegp.mostWorkingCapital[sectorOf(applicant)];
  return [
    {
      met: cost > workingCapital,
      reason: t`PMEGP needs some spending on machines, a shed or equipment. Land does not count.`,
    },
    {
      met: workingCapital * 100 <= cost * most,
      reason: t`Under PMEGP, working capital can be at most ${most}% of the project cost.`,
    },
  ];
}

function conditionsMet(applicant: PmegpCase): Fit {
  const { stage, age, activity } = applicant;
  return fitOf(
    [
      { met: stage && stage === 'new', reason: t`PMEGP is only for new businesses.` },
      {
        met: age === undefined ? undefined : age >= pmegp.leastAge,
        reason: t`PMEGP is for people aged ${{ age: pmegp.leastAge }} or more.`,
      },
      {
        met: activity === undefined || activity === 'trading' ? undefined : true,
        reason: t`PMEGP leaves out most trading, so a shop should ask the bank first.`,
      },
      schooling(applicant),
      ...spending(applicant),
    ],
    t`PMEGP is for one person in a family, with no earlier government subsidy. For meat, tobacco or liquor, ask first.`,
  );
}

/** A shop's fit is "cannot tell", since a few qualify, but no plan should count on that. */
export const isRuledOutOfPmegp = (applicant: PmegpCase): boolean =>
  applicant.activity === 'trading' || conditionsMet(applicant).outcome === 'notEligible';

export const pmegpFit = (applicant: PmegpCase): Fit => ({
  ...conditionsMet(applicant),
  ...(!isRuledOutOfPmegp(applicant) && { subsidy: pmegpSubsidy(applicant)?.amount }),
});
