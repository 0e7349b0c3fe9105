import { applicantSchema } from '@/domain/schemes/applicant';
import { defineDraft } from '@/shared/storage/entries';

/** Shared by the scheme finder and the plan, so that neither asks what the other knows. */
export const schemeAnswers = defineDraft('schemeAnswers', 1, applicantSchema);
