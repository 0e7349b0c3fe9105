import { useEffect, useEffectEvent } from 'react';
import { useFormContext, type FieldPath } from 'react-hook-form';
import { applicantOf } from '@/domain/projectReport/subsidy';
import { applicantSchema, type Applicant } from '@/domain/schemes/applicant';
import { useUnitOwner } from '@/session/useUnit';
import { schemeAnswers } from '@/widgets/schemeFinder/schemeAnswers';
import { INDUSTRY_OF } from './fromPlan';
import type { TypedReport } from './reportForm';
import { reportDraft } from '@/widgets/report/reportStorage';
import { estimateSoFar } from './typedReport';

/** Answers are passed on once typing has paused for this long. */
const PAUSE_MS = 300;

/** The form's fields that the scheme finder also asks, with its answers as they would be typed. */
const fieldsFrom = (answers: Applicant) =>
  ({
    'business.addressLine3': answers.state,
    'business.yearsInBusiness': answers.stage === 'new' ? '0' : undefined,
    'business.industry': answers.activity && INDUSTRY_OF[answers.activity],
    'owner.age': answers.age?.toString(),
    'owner.gender': answers.gender,
    'details.scheme.area': answers.area,
    'details.scheme.category': answers.category,
    'details.scheme.schooling': answers.schooling,
  }) satisfies Partial<Record<FieldPath<TypedReport>, string>>;

/** Fills empty fields from the scheme finder, and tells it what the owner types here. */
export function useSchemeAnswers() {
  const owner = useUnitOwner();
  const { getValues, setValue, subscribe } = useFormContext<TypedReport>();

  const takeAnswers = useEffectEvent(() => {
    for (const [name, answer] of Object.entries(fieldsFrom(schemeAnswers.read(owner) ?? {}))) {
      const field = name as keyof ReturnType<typeof fieldsFrom>;
      if (answer && !getValues(field)) setValue(field, answer);
    }
  });

  const giveAnswers = useEffectEvent(() => {
    if (!reportDraft.read(owner)) return;
    const { plan } = estimateSoFar(getValues());
    const { projectCost, activity, ...applicant } = applicantOf(plan);
    const earlier = schemeAnswers.read(owner);
    schemeAnswers.write(
      owner,
      applicantSchema.parse({
        ...earlier,
        ...Object.fromEntries(
          Object.entries<unknown>(applicant).filter(([, answer]) => answer !== undefined),
        ),
        activity: plan.business.industry ? activity : earlier?.activity,
        projectCost: projectCost === 0 ? earlier?.projectCost : projectCost,
      }),
    );
  });

  useEffect(() => {
    takeAnswers();
    let timer: ReturnType<typeof setTimeout>;
    const unsubscribe = subscribe({
      formState: { values: true },
      callback() {
        clearTimeout(timer);
        timer = setTimeout(giveAnswers, PAUSE_MS);
      },
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [subscribe]);
}
