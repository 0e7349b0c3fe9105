import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { withMessage } from '@/shared/form/rules';
import { BLANK_REQUEST, costChecks, requestShape, toDetails } from './requestForm';

const uploaded = z.string().check(z.minLength(1, withMessage(msg`Document not uploaded`)));

export const investmentSchema = z.pipe(
  z.object({ ...requestShape, dpr: uploaded, pitchVideo: uploaded }).check(...costChecks),
  z.transform((values) => ({ details: toDetails(values) })),
);

/** The first three steps alone, which can be reviewed before anything is uploaded. */
export const reviewSchema = z.pipe(
  z.object(requestShape).check(...costChecks),
  z.transform((values) => toDetails(values)),
);

export type TypedInvestment = z.input<typeof investmentSchema>;

export const BLANK_INVESTMENT: TypedInvestment = { ...BLANK_REQUEST, pitchVideo: '' };
