import { createSlice, isFulfilled } from '@reduxjs/toolkit';
import { formatRupees } from '@/domain/money';
import type { Api } from '@/shared/http/api';
import { ApiError } from '@/shared/http/failure';
import { settings } from '@/shared/settings/settings';
import { createdRow } from '@/shared/store/created';
import { trackQuery } from '@/shared/store/query';
import { emptyRecords, recordSaved, type Records } from '@/shared/store/records';
import { slices } from '@/shared/store/rootReducer';
import { createRead, createWrite } from '@/shared/store/thunks';
import { useList } from '@/shared/store/useRecords';
import type { FundingDetails } from './fundingRequest';
import { newDeadline, type RequestOrderType, type WorkOrder } from './workOrder';

declare module '@/shared/store/rootReducer' {
  interface Slices {
    workOrder: Records<WorkOrder>;
  }
}

const fetchWorkOrders = createRead(
  'workOrder/fetchList',
  (type: RequestOrderType, { api, showPartial }) =>
    api.list<WorkOrder>('/workorder', { query: { type }, onPage: showPartial }),
);

async function placeOrder(api: Api, fields: Omit<WorkOrder, 'identifier'>): Promise<WorkOrder> {
  const order = { ...fields, deadline: newDeadline() };
  const placed = createdRow<WorkOrder>(order, await api.post<WorkOrder>('/workorder', order));
  if (!placed) throw new ApiError('malformed');
  return placed;
}

export interface FundingRequest {
  details: FundingDetails;
  /** The wire has no field for it, so it travels in the description. */
  loanSought?: number;
  /** The same on every retry of one request. */
  requestId: string;
}

function describe(kind: string, { details, loanSought }: FundingRequest): string {
  const share = loanSought ? `${formatRupees(loanSought)} towards ` : '';
  return `${kind} request from ${details.businessName} for ${share}a project costing ${formatRupees(details.totalCost)}`;
}

export const requestLoan = createWrite(
  'workOrder/requestLoan',
  { done: 'Loan Requested', failed: 'Loan request failed' },
  (request: FundingRequest, { api, state }) =>
    placeOrder(api, {
      type: 'RequestLoanWorkorder',
      description: describe('Loan', request),
      targetOrg: settings().BIZSETU_PLATFORM_ROOT,
      clientOrg: state.scope.ouid,
      requestId: request.requestId,
      details: { orgType: 'biz', loanRequestDetails: request.details },
    }),
);

export const requestInvestment = createWrite(
  'workOrder/requestInvestment',
  { done: 'Investment Requested', failed: 'Investment request failed' },
  (request: FundingRequest, { api, state }) =>
    placeOrder(api, {
      type: 'RequestInvestmentWorkorder',
      description: describe('Investment', request),
      targetOrg: state.scope.chain.at(-2),
      clientOrg: state.scope.ouid,
      requestId: request.requestId,
      details: { orgType: 'biz', investmentRequestDetails: request.details },
    }),
);

const slice = createSlice({
  name: 'workOrder',
  initialState: emptyRecords<WorkOrder>('identifier'),
  reducers: {},
  extraReducers(builder) {
    trackQuery(builder, fetchWorkOrders, (state) => state.lists);
    builder.addMatcher(isFulfilled(requestLoan, requestInvestment), (state, { payload, meta }) => {
      recordSaved(state, payload, meta.at);
    });
  },
}).injectInto(slices);

const isOfType = (order: WorkOrder, type: RequestOrderType) => order.type === type;

/** The active unit's own requests of one type. */
export const useWorkOrders = (type: RequestOrderType) =>
  useList(fetchWorkOrders, type, slice.selectSlice, isOfType);
