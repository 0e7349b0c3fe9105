import { recordSaved, type Records } from './records';

/** The row that a create made, from what was sent and answered. Undefined if the answer has no id. */
export function createdRow<Row extends { identifier: string }>(
  sent: Omit<Row, 'identifier'>,
  answer: Partial<Row>,
): Row | undefined {
  if (!answer.identifier) return undefined;
  return { createdDate: new Date().toISOString(), ...sent, ...answer } as unknown as Row;
}

/** Shows a created row at once. Without one, the refetch that follows any write brings it. */
export function recordCreated<Row>(
  records: Records<Row>,
  row: NoInfer<Row> | undefined,
  at: number,
) {
  if (row) recordSaved(records, row, at);
  else records.lastWriteAt = at;
}
