import { t } from '@lingui/core/macro';
import * as z from 'zod/mini';
import { validateFiles } from '../files';
import { LIMITS } from '../limits';
import { formatNumber } from '../numbers';
import { CAPEX_HEADS } from './heads';
import { GROUP_SCHEMAS as GROUPS, ROW_SCHEMAS as ROWS, type Plan } from './plan';

const FORMAT = 'bizsetu-plan';
const VERSION = 1;

/** Totals that were ticked in the wizard are rows too, and come on top of the limit. */
const listOf = <Shape extends z.core.$ZodShape>(row: z.ZodMiniObject<Shape>) =>
  z
    .array(z.partial(row))
    .check(
      z.refine(
        (rows) =>
          rows.length <=
          LIMITS.planRows +
            Math.min(rows.filter((each) => 'head' in each).length, CAPEX_HEADS.length),
      ),
    );

/** A plan in which anything may be missing. */
export const partialPlanSchema = z.partial(
  z.object({
    ...GROUPS,
    assumptions: z.partial(GROUPS.assumptions),
    finance: z.partial(GROUPS.finance),
    assets: listOf(ROWS.asset),
    products: listOf(z.extend(ROWS.product, ROWS.shopGoods.shape)),
    staff: listOf(ROWS.staff),
    expenses: listOf(ROWS.expense),
    pastYears: listOf(ROWS.pastYear),
    runningLoans: listOf(ROWS.runningLoan),
    amountsInLakhs: z.boolean(),
  }),
);

export type PartialPlan = z.infer<typeof partialPlanSchema>;

/** `wizard` is the form as it was typed. It is used only while it still gives the same plan. */
const fileSchema = z.extend(partialPlanSchema, { wizard: z.optional(z.unknown()) });

export type PlanFile = z.infer<typeof fileSchema>;

export const writePlanFile = (plan: Plan, wizard: unknown): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...plan, wizard }, null, 1);

function describe(issue: z.core.$ZodIssue): string {
  const place = z.core.toDotPath(issue.path);
  if (issue.code === 'custom') {
    return t`${place} has more than ${{ most: LIMITS.planRows }} rows.`;
  }
  if (issue.code === 'too_big')
    return t`${place} is above ${{ most: formatNumber(Number(issue.maximum)) }}.`;
  if (issue.code === 'too_small')
    return t`${place} is below ${{ least: formatNumber(Number(issue.minimum)) }}.`;
  if (issue.code === 'invalid_value')
    return t`${place} must be one of: ${{ values: issue.values.join(', ') }}.`;
  return t`${place} must be a JSON ${{ type: issue.code === 'invalid_type' ? issue.expected : 'number' }}.`;
}

function parseJson(text: string, name: string): unknown {
  try {
    // Other programs write null for a missing value.
    return JSON.parse(text, (_, value: unknown) => value ?? undefined);
  } catch (error) {
    const cause = (error as Error).message;
    throw new Error(t`${name} is not JSON in UTF-8, so it cannot be a plan file. (${cause})`, {
      cause: error,
    });
  }
}

/** Throws an error that names the cause if the file cannot be used. */
export async function readPlanFile(file: File): Promise<PlanFile> {
  const { name } = file;
  const refusal = validateFiles([file], { maxBytes: LIMITS.planBytes });
  if (refusal) throw new Error(refusal);

  if (file.type === 'application/pdf')
    throw new Error(
      t`${name} is a PDF. Choose the file that “Save plan file” made, which ends in .json.`,
    );

  const stored = parseJson(await file.text(), name);
  const { format, version } = Object(stored) as Record<string, unknown>;
  if (format !== FORMAT)
    throw new Error(t`${name} is not a plan file: its format is not “${FORMAT}”.`);
  if (typeof version === 'number' && version > VERSION) {
    throw new Error(
      t`${name} is from a newer release (version ${version}). Reload this page, or ask for the app to be updated.`,
    );
  }
  if (version !== VERSION)
    throw new Error(t`${name} must have the number ${VERSION} as its version.`);

  const { data, error } = z.safeParse(fileSchema, stored);
  if (data) return data;
  const causes = error.issues.slice(0, 3).map(describe).join(' ');
  throw new Error(t`${name} cannot be opened. ${causes}`);
}
