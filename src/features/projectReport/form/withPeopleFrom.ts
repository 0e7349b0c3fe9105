import type { TypedReport } from './reportForm';

const filledIn = <Group extends object>(base: Group, over: Group): Group => ({
  ...base,
  ...Object.fromEntries(Object.entries(over).filter(([, value]) => value)),
});

/** A new project for the same people: whatever `project` does not say of them is kept from `known`. */
export const withPeopleFrom = (known: TypedReport, project: TypedReport): TypedReport => ({
  ...project,
  business: filledIn({ ...known.business, numberOfEmployees: '' }, project.business),
  owner: filledIn(known.owner, project.owner),
  details: {
    ...project.details,
    business: filledIn(known.details.business, project.details.business),
    promoter: known.details.promoter,
    scheme: filledIn(known.details.scheme, project.details.scheme),
    pastYears: known.details.pastYears,
    runningLoans: known.details.runningLoans,
  },
});
