// The less convenient shapes of rows, cursors, keys and empty answers.
import { requiredField, unitOf, type Call } from '../api/call';
import { uploadAddressOf } from '../api/documents';
import { badRequest } from '../api/refusal';
import { reserveFileByName } from '../files/fileStore';
import { instead, omit, type Difference, type Listing } from './difference';

interface Row {
  identifier?: string;
  data?: Row;
}

/** `{identifier, data}`, with the identifier nowhere else. */
function wrapRow(row: Row) {
  const [wrapper, data] = row.data ? [row, row.data] : [{}, row];
  return { ...wrapper, identifier: data.identifier, data: omit(data, 'identifier') };
}

const wrappedRows: Difference = (endpoint) => ({
  ...endpoint,
  answer(call) {
    const answer = endpoint.answer(call) as { items?: Row[] } | undefined;
    return answer?.items ? { ...answer, items: answer.items.map(wrapRow) } : answer;
  },
});

/** The cursor is DynamoDB's key object. It is wanted back as its two values, each under its name. */
function listPosts(call: Call, usual: (call: Call) => Listing<unknown>) {
  if (!/^\d*$/.test(call.query.lastEvaluatedKey ?? '')) {
    throw badRequest('The provided starting key is invalid.');
  }
  const { items, lastEvaluatedKey: pk, lastEvaluatedSortKey: sk } = usual(call);
  return { items, lastEvaluatedKey: pk && { sk, pk } };
}

function signUploadByName(call: Call) {
  const name = requiredField(call.query, 'file');
  const contentType = requiredField(call.query, 'contentType');
  const file = reserveFileByName(call, unitOf(call).identifier, { name, contentType });
  return uploadAddressOf(call, file);
}

export const formatDifferences: Difference[] = [
  instead('GET /post', listPosts),
  instead('GET /document', (call, usual) =>
    call.query.getUploadSignedUrl === 'true' ? signUploadByName(call) : usual(call),
  ),
  instead<Listing<unknown>>('GET /appuser/:id', (call, usual) => ({
    data: usual(call).items.map(({ data }) => data),
  })),
  instead<{ payment_status: string }>('GET /paymentorder', (call, usual) => {
    const order = usual(call);
    return order.payment_status === 'NOT_ATTEMPTED' ? Response.json(null) : order;
  }),
  // `GET /products` needs a token like every other call.
  (endpoint) => ({ ...endpoint, anonymous: false }),
  wrappedRows,
];
