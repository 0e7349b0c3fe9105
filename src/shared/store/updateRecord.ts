import { t } from '@lingui/core/macro';
import { ApiError, toFailure } from '@/shared/http/failure';
import { sleep } from '@/shared/http/sleep';
import { showDialog } from '@/shared/ui/dialogs/showDialog';
import {
  changedFields,
  findConflicts,
  isSameValue,
  mergeEdit,
  type Edit,
  type EditableField,
} from './changes';
import { enqueue } from './enqueue';
import type { RecordsAdapter } from './records';
import type { WriteContext } from './thunks';

interface Update<Row> {
  fields: EditableField<Row>[];
  nameOf: (row: Row) => string;
  read: () => Promise<Row>;
  /** Sends the whole record. */
  write: (row: Row) => Promise<unknown>;
  /** Adds changes derived from the user's and the current record. Throw to reject the update. */
  prepare?: (changes: Partial<Row>, current: Row) => Partial<Row> | Promise<Partial<Row>>;
  /** Fields in which the user's value wins a conflict without a prompt. */
  overrides?: (keyof Row)[];
  /** Skips the conflict dialog. A conflicting row fails with a message that gives both values. */
  inBulk?: boolean;
}

/**
 * Every update goes through here. It refetches the record, merges in the user's changes and sends
 * the result. If someone else has changed the same field, the user chooses which value to keep.
 */
export function updateRecord<Row extends object>(
  records: RecordsAdapter<Row>,
  edit: Edit<Row>,
  context: WriteContext,
  update: Update<Row>,
): Promise<Row> {
  const { fields, nameOf, read, write, prepare, overrides, inBulk } = update;
  const id = records.selectId(edit.original);

  /** If the response lacks this tab's last save it may be stale, so this waits and refetches. */
  async function readCurrent(): Promise<Row> {
    const readAt = Date.now();
    const { row: saved, validFrom = 0 } = records.select(context.getState()).patches[id] ?? {};
    const mayBeStale = saved && readAt < validFrom;
    const current = await read().catch((error: unknown) => {
      if (!mayBeStale || toFailure(error).kind !== 'notFound') throw error;
    });
    const lacksSave =
      mayBeStale && fields.some(({ keys: [key] }) => !isSameValue(saved[key], current?.[key]));
    if (!current || lacksSave) return sleep(validFrom - Date.now()).then(readCurrent);
    context.dispatchIfCurrent(records.fetched(current, readAt));
    return current;
  }

  async function save(latest: Edit<Row>): Promise<Row> {
    const current = await readCurrent();
    const { original, changes } = mergeEdit(latest, current, fields);
    const needed = changedFields(current, changes);
    // Nothing to save, as when an earlier attempt succeeded but its response was lost.
    if (Object.keys(needed).length === 0) return current;

    const prepared = prepare ? await prepare(changes, current) : changes;
    const conflicts = findConflicts({ original, changes }, current, fields).filter(
      ({ keys }) => !overrides?.includes(keys[0]),
    );
    if (conflicts.length === 0) {
      const updated = { ...current, ...prepared };
      await write(updated);
      context.dispatchIfCurrent(records.saved(updated));
      return updated;
    }

    if (inBulk) {
      const sentences = conflicts.map(
        ({ label, mine, theirs }) =>
          t`${label}: changed to “${theirs}” by someone else, so it was not set to “${mine}”.`,
      );
      throw new ApiError('refused', sentences.join(' '));
    }
    const { ConflictDialog } = await import('@/shared/ui/dialogs/ConflictDialog').catch(() => {
      throw new ApiError('notLoaded');
    });
    type Props = { recordName: string; conflicts: typeof conflicts };
    const yielded = await showDialog<Props, typeof conflicts>(ConflictDialog, {
      recordName: nameOf(current),
      conflicts,
    });
    if (!yielded) throw new ApiError('cancelled', t`Nothing was changed.`);

    const theirKeys = new Set<string>(yielded.flatMap(({ keys }) => keys));
    const mine = Object.entries(changes).filter(([key]) => !theirKeys.has(key));
    if (mine.length === 0) context.announce(t`Their version was kept.`);
    // Start again, since the record may have changed while the user was choosing.
    return save({ original: current, changes: Object.fromEntries(mine) as Partial<Row> });
  }

  // An update replaces the whole record, so this tab runs them in turn.
  return enqueue(`${records.name}/${id}`, () => save(edit));
}

/** The `read` of an update, for a resource whose records can be read only as a list. */
export async function findRow<Row>(
  { selectId }: RecordsAdapter<Row>,
  original: Row,
  list: Promise<{ rows: Row[] }>,
): Promise<Row> {
  const row = (await list).rows.find((listed) => selectId(listed) === selectId(original));
  if (!row) throw new ApiError('notFound');
  return row;
}
