import { useState } from 'react';
import type { Applicant } from '@/domain/schemes/applicant';
import { useUnitOwner } from '@/session/useUnit';
import { schemeAnswers } from '@/widgets/schemeFinder/schemeAnswers';

export const hasAnswers = (applicant: Applicant): boolean => Object.keys(applicant).length > 0;

/** The finder's answers, which stay in this browser, and a function to change them. */
export function useApplicant() {
  const owner = useUnitOwner();
  const [applicant, setApplicant] = useState(() => schemeAnswers.read(owner) ?? {});

  function update(change: (answers: Applicant) => Applicant) {
    setApplicant(change);
    // Read again, since the plan may have stored other answers from another tab.
    const stored = change(schemeAnswers.read(owner) ?? {});
    // An empty entry would still make logout warn about a draft.
    if (hasAnswers(stored)) schemeAnswers.write(owner, stored);
    else schemeAnswers.remove(owner);
  }

  return [applicant, update] as const;
}
