import { describe, expect, test } from 'vitest';
import { createStore } from '@/app/store';
import { withWrites } from '@/shared/store/records';
import { scopeChanged } from '@/shared/store/scope';
import { createRead, createWrite } from '@/shared/store/thunks';

describe('when the unit changes half-way', () => {
  test('a read does not resolve, and says nothing', async () => {
    const store = createStore();
    const read = store.dispatch(createRead('test/read', async () => 'old rows')());
    store.dispatch(scopeChanged('other'));
    await expect(read.unwrap()).rejects.toMatchObject({ kind: 'cancelled' });
    expect(store.getState().toasts).toEqual([]);
  });

  test('a failed write is still announced', async () => {
    const store = createStore();
    const save = createWrite('test/write', { failed: 'Saving failed' }, () =>
      Promise.reject(new Error('No room')),
    );
    const write = store.dispatch(save());
    store.dispatch(scopeChanged('other'));
    await write;
    expect(store.getState().toasts).toMatchObject([
      { severity: 'error', message: 'Saving failed: No room' },
    ]);
  });
});

describe('writes laid over a list of open rows', () => {
  const read = [
    { id: 'kept', status: 'open', serverField: 1 },
    { id: 'closed', status: 'open' },
    { id: 'deleted', status: 'open' },
  ];
  const writes = {
    kept: { at: 1_000, row: { id: 'kept', status: 'open', title: 'New' } },
    closed: { at: 1_000, row: { id: 'closed', status: 'closed' } },
    deleted: { at: 1_000, row: null },
    added: { at: 1_000, row: { id: 'added', status: 'open' } },
  };
  const readAt = (time) =>
    withWrites(read, time, { idKey: 'id', writes }, ({ status }) => status === 'open');

  test.each([500, 3_000])('outrank a read begun at %d ms', (time) => {
    expect(readAt(time)).toEqual([
      { id: 'added', status: 'open' },
      { id: 'kept', status: 'open', serverField: 1, title: 'New' },
    ]);
  });

  test('give way to a read begun long after', () => expect(readAt(60_000)).toEqual(read));
});
