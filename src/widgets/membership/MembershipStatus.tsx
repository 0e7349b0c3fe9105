import { msg, t } from '@lingui/core/macro';
import { Chip } from '@mui/material';
import { translate } from '@/domain/i18n';
import { isMember } from '@/domain/membership';
import { useExemption, useWasAddedByAnother } from '@/resources/payment/exemption';
import { selectActiveUnit } from '@/session/activeUnitSlice';
import type { Profile } from '@/session/profile';
import { useAppSelector } from '@/shared/store/hooks';

const CHIPS = {
  member: { label: msg`Subscribed`, color: 'success' },
  covered: { label: msg`Covered by your organisation`, color: 'success' },
  freeUnit: { label: msg`No membership needed`, color: 'success' },
  unpaid: { label: msg`Unsubscribed`, color: 'default' },
} as const;

function StatusChip({ status }: { status: keyof typeof CHIPS }) {
  return <Chip label={translate(CHIPS[status].label)} color={CHIPS[status].color} />;
}

function AdminStatus() {
  const { data: wasAdded, error } = useWasAddedByAnother();
  if (wasAdded === undefined)
    return <Chip label={error ? t`Could not be checked` : t`Checking…`} />;
  return <StatusChip status={wasAdded ? 'covered' : 'unpaid'} />;
}

function StatusInUnit() {
  const exemption = useExemption();
  return exemption ? <StatusChip status={exemption} /> : <AdminStatus />;
}

/** The user's membership. "Unsubscribed" is shown only to users who would be asked to pay. */
export function MembershipStatus({ profile }: { profile: Profile }) {
  const isInUnit = useAppSelector((state) => selectActiveUnit(state) !== undefined);
  if (isMember(profile)) return <StatusChip status="member" />;
  if (isInUnit) return <StatusInUnit />;
  return <StatusChip status={profile.usertype === 'incubator' ? 'freeUnit' : 'unpaid'} />;
}
