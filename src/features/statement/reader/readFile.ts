import { t } from '@lingui/core/macro';
import { validateFiles } from '@/domain/files';
import { LIMITS } from '@/domain/limits';
import { sum } from '@/domain/numbers';
import type { Layout } from '@/domain/statement/statement';
import { fetchFile, type FileRef } from '@/resources/document/fileTransfers';
import { askForPassword } from '@/shared/form/askForPassword';
import { ApiError } from '@/shared/http/failure';
import type { AppThunk } from '@/shared/store/rootReducer';
import { fileRead, selectStatement } from '../statementSlice';
import type { Job, SheetStatement } from './job';
import { refusalText } from './refusalText';
import { runJob, type Watch } from './runJob';

/** Asks for a password until one opens the file. Rejects with the cause of any other refusal. */
async function statementsOf(job: Job, name: string, watch?: Watch): Promise<SheetStatement[]> {
  const outcome = await runJob(job, watch);
  if (!outcome) return [];
  if ('statements' in outcome) return outcome.statements;
  const { refusal } = outcome;
  if (refusal === 'notLoaded') throw new ApiError(refusal);
  const wasWrong = refusal === 'wrongPassword';
  const password =
    (wasWrong || refusal === 'locked') &&
    (await askForPassword({
      text: t`“${name}” is locked. Its password is used once, on this device, and is not kept.`,
      submitLabel: t`Unlock`,
      wasWrong,
    }));
  if (!password) throw new ApiError('refused', refusalText(refusal));
  return statementsOf({ ...job, password }, name, watch);
}

/** Adds a file from this device, or a paper from a loan file, to the open statement. */
export const readFile =
  (source: File | FileRef, watch: Watch): AppThunk<Promise<void>> =>
  async (dispatch, getState) => {
    const file = 'key' in source ? await dispatch(fetchFile(source)).unwrap() : source;
    const sizeError = validateFiles([file], { maxBytes: LIMITS.statementBytes });
    if (sizeError) throw new ApiError('refused', sizeError);
    const statements = await statementsOf({ file }, file.name, watch);
    const all = [...selectStatement(getState()).files.map(({ read }) => read), ...statements];
    if (sum(all, ({ entries }) => entries.length) > LIMITS.statementRows)
      throw new ApiError('refused', refusalText('tooManyRows'));
    for (const statement of statements)
      dispatch(fileRead(statement, [file.name, statement.sheet].filter(Boolean).join(' · ')));
  };

export const readAgain =
  (id: string, layout: Layout): AppThunk<Promise<void>> =>
  async (dispatch, getState) => {
    const findFile = () => selectStatement(getState()).files.find(({ read }) => read.id === id);
    const { name = '', source = '' } = findFile()?.read ?? {};
    const [statement] = await statementsOf({ source, layout }, name);
    // The unit may have changed meanwhile.
    if (statement && findFile()) dispatch(fileRead(statement, name, id));
  };
