import { msg } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { parsePercent } from '@/domain/numbers';
import { optionalAmount, optionalFigure } from '@/shared/form/figureRules';
import { crossFieldRule, withMessage } from '@/shared/form/rules';
import { BLANK_REQUEST, costChecks, requestShape, toDetails } from './requestForm';

const uploaded = z.string().check(z.minLength(1, withMessage(msg`Document not uploaded`)));

const fields = z.object({
  ...requestShape,
  amountSought: optionalAmount(),
  stakeOffered: optionalFigure(
    parsePercent,
    msg`Enter a percentage, such as 10 or 12.5`,
    0.01,
    100,
  ),
});
type ParsedFields = z.output<typeof fields>;

const checks = [
  ...costChecks,
  crossFieldRule<ParsedFields>(
    'amountSought',
    msg`The amount sought cannot be more than the total project cost`,
    // An amount that failed to parse is not a number, and already has its own error.
    (values) =>
      typeof values.amountSought !== 'number' || values.amountSought <= toDetails(values).totalCost,
  ),
];

const toRequest = ({ amountSought, stakeOffered, ...values }: ParsedFields) => ({
  details: toDetails(values),
  amountSought,
  stakeOffered,
});

export const investmentSchema = z.pipe(
  z.extend(fields, { dpr: uploaded, pitchVideo: uploaded }).check(...checks),
  z.transform((values) => toRequest(values)),
);

/** The first three steps alone, which can be reviewed before anything is uploaded. */
export const reviewSchema = z.pipe(fields.check(...checks), z.transform(toRequest));

export type TypedInvestment = z.input<typeof investmentSchema>;

export const BLANK_INVESTMENT: TypedInvestment = {
  ...BLANK_REQUEST,
  amountSought: '',
  stakeOffered: '',
  pitchVideo: '',
};
