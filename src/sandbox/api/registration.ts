import { unitPolicy } from '@/domain/policies';
import { unitIdOf } from '@/domain/unitId';
import type { WorkOrder } from '@/resources/workorder/workOrder';
import { PROFILE, saveConfig, saveProfile, saveUnit, UNIT } from '../records';
import { standardConfigs } from '../standardConfigs';
import { kind } from '../storage/database';
import { now, ROOT_UNIT } from '../world';
import { requiredField, type Call } from './call';
import { requirePlatformRoot } from './platform';
import { badRequest, notFound } from './refusal';

/** Keyed `{username}/{requestId}`, and seen by no unit: an order can hold a PAN and an Aadhaar number. */
const REGISTRATION = kind<WorkOrder>('registration');

interface Details {
  orgType?: string;
  registrationDetails?: Partial<Record<string, string>>;
}

const keyOf = ({ caller }: Call, requestId?: string | null) =>
  `${caller.username}/${requestId ?? ''}`;

export function earlierRegistration(call: Call, requestId: string): WorkOrder | undefined {
  requirePlatformRoot(call);
  return call.db.get(REGISTRATION, keyOf(call, requestId));
}

/** Makes the unit under the platform's root, with the caller as its admin. */
export function registerUnit(call: Call, order: WorkOrder): WorkOrder {
  const { db, caller } = call;
  requirePlatformRoot(call);

  const { orgType: type = '', registrationDetails: details = {} }: Details = order.details ?? {};
  if (!['biz', 'inv', 'cp', 'inc'].includes(type)) throw badRequest('orgType is not valid.');
  const name = requiredField(details, 'name');
  const identifier = unitIdOf(name);
  if (db.get(UNIT, identifier)) {
    throw badRequest(
      `An organisation with the id “${identifier}” already exists. Use another name.`,
    );
  }
  const profile = db.get(PROFILE, caller.username);
  if (!profile) throw notFound('Profile');

  const created = { createdBy: caller.username, createdDate: now() };
  saveUnit(call, {
    identifier,
    name,
    type,
    entityType: 'orgunit',
    emailId: details.officialMail ?? details.email ?? profile.email,
    mobile: details.phoneNumber ?? profile.phone_number,
    GSTNumber: details.GSTNumber,
    ouidChain: [...(db.get(UNIT, ROOT_UNIT)?.ouidChain ?? []), identifier],
    ...created,
    lastModifiedDate: created.createdDate,
  });
  for (const item of standardConfigs()) saveConfig(call, identifier, { ...item, ...created });
  saveProfile(call, {
    ...profile,
    policies: [...(profile.policies ?? []), unitPolicy(type, identifier, 'admin')],
    defaultOrg: identifier,
    defaultOrgType: type,
  });
  return db.put(REGISTRATION, keyOf(call, order.requestId), order);
}
