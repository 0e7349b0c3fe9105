import { roleIn } from '@/domain/policies';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { shareFile } from '../files/fileStore';
import { UNIT, WORK, type Unit } from '../records';
import { kind } from '../storage/database';
import { ROOT_UNIT, type World } from '../world';
import { investorsOf, unitOf, type Call } from './call';
import { badRequest, forbidden } from './refusal';

export const WORK_ORDER = kind<WorkOrder>('workOrder');

/** The calling business. A partner may open a business, but may not ask for money in its name. */
export function applicantOf(call: Call): Unit {
  const business = unitOf(call);
  const isOwn = !roleIn(business.ouidChain, call.caller.grants)?.inherited;
  if (business.type !== 'biz' || !isOwn) throw forbidden('Only a business can ask for funding.');
  return business;
}

/** Stores a loan or investment order, and files the work item, with the same id, for its reviewers. */
export function fileRequest(world: World, business: Unit, order: WorkOrder, createdBy: string) {
  const { db } = world;
  const isLoan = order.type === 'RequestLoanWorkorder';
  const details = isLoan
    ? order.details?.loanRequestDetails
    : order.details?.investmentRequestDetails;
  if (!details) throw badRequest('The request has no details.');

  const ancestors = business.ouidChain.slice(0, -1);
  const target = isLoan ? ROOT_UNIT : ancestors.at(-1);
  if (!target || order.targetOrg !== target)
    throw badRequest('targetOrg is not right for this type.');

  const partners = ancestors.filter((ouid) => db.get(UNIT, ouid)?.type === 'cp');
  const reviewers = [ROOT_UNIT, ...(isLoan ? partners : [target])];
  const viewers = isLoan ? reviewers : [...reviewers, ...reviewers.map(investorsOf)];
  for (const address of [details.dpr, details.pitchVideo]) {
    if (address) shareFile(world, address, business.identifier, viewers);
  }

  const { identifier } = order;
  const title = `${isLoan ? 'Loan' : 'Investment'} request from ${details.businessName ?? business.identifier}`;
  const item = {
    identifier,
    title,
    type: isLoan ? 'LOANREQ' : 'INVESTMENTREQ',
    status: 'OPEN',
    detail: order.description,
    details: order.details,
    workflowName: order.type,
    clientOrg: business.identifier,
    createdBy,
    sourceCreatedBy: createdBy,
    createdDate: order.createdDate,
  };
  return {
    item: db.put(WORK, identifier, item, viewers),
    order: db.put(WORK_ORDER, identifier, { ...order, title }, [business.identifier]),
  };
}
