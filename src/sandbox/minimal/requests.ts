// What follows a work order or a report, in minimal mode: as little as possible.
import type { WorkItem } from '@/resources/work/workItem';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { unitOf, type Call } from '../api/call';
import { notFound } from '../api/refusal';
import { reportInputsOf } from '../api/reports';
import { placeOrder } from '../api/workOrders';
import { html, htmlPage } from '../html';
import { WORK } from '../records';
import { instead, omit, type Difference, type Listing } from './difference';

const isRequest = (item?: WorkItem) => item?.type === 'LOANREQ' || item?.type === 'INVESTMENTREQ';

const undescribed = (item: WorkItem) =>
  isRequest(item) ? omit(item, 'detail', 'description', 'requestId') : item;

const withRows = <Row>(page: Listing<Row>, change: (row: Row) => object) => ({
  ...page,
  items: page.items.map(({ data }) => ({ data: change(data) })),
});

function plainReport(call: Call): Response {
  const { business, owner } = reportInputsOf(call);
  const body = html`<p>Business: ${business?.name}</p>
    <p>Owner: ${owner?.name}</p>
    <p>This page stands for whatever the real report service writes.</p>`;
  return htmlPage('Detailed Project Report', body);
}

export const requestDifferences: Difference[] = [
  // A repeated `requestId` is not looked for.
  instead('POST /workorder', placeOrder),
  instead<Listing<WorkOrder>>('GET /workorder', (call, usual) =>
    withRows(usual(call), (order) => omit(order, 'identifier', 'title', 'status', 'chosenAction')),
  ),

  instead<Listing<WorkItem>>('GET /work', (call, usual) => {
    const page = usual(call);
    return call.query.type === 'DPRREQ' ? { items: [] } : withRows(page, undescribed);
  }),
  instead<{ data: WorkItem }>('GET /work/:id', (call, usual) => {
    const { data } = usual(call);
    if (data.type === 'DPRREQ') throw notFound('Record');
    return { data: undescribed(data) };
  }),
  // The description that was not shown stays stored, for the other mode.
  instead<WorkItem>('PUT /work/:id', (call, usual) => {
    const stored = call.db.get(WORK, call.id);
    const hidden = isRequest(stored) && { detail: stored?.detail };
    return undescribed(usual({ ...call, body: { ...call.body, ...hidden } }));
  }),

  instead('GET /notification', (call) => {
    unitOf(call);
    return { items: [] };
  }),
  instead('PUT /notification/:id', (call) => {
    unitOf(call);
    throw notFound('Record');
  }),

  instead('PUT /generate-dpr', plainReport),
];
