import { Chip } from '@mui/material';
import { isMember } from '@/domain/membership';
import { useExemption, useWasAddedByAnother } from '@/resources/payment/exemption';
import { selectActiveUnit } from '@/session/activeUnitSlice';
import type { Profile } from '@/session/profile';
import { useAppSelector } from '@/shared/store/hooks';

const CHIPS = {
  member: <Chip label="Subscribed" color="success" />,
  covered: <Chip label="Covered by your organisation" color="success" />,
  freeUnit: <Chip label="No membership needed" color="success" />,
  unpaid: <Chip label="Unsubscribed" />,
};

function AdminStatus() {
  const { data: wasAdded, error } = useWasAddedByAnother();
  if (wasAdded === undefined) return <Chip label={error ? 'Could not be checked' : 'Checking…'} />;
  return wasAdded ? CHIPS.covered : CHIPS.unpaid;
}

function StatusInUnit() {
  const exemption = useExemption();
  return exemption ? CHIPS[exemption] : <AdminStatus />;
}

/** The user's own membership. Only someone who would be asked to pay reads "Unsubscribed". */
export function MembershipStatus({ profile }: { profile: Profile }) {
  const isInUnit = useAppSelector((state) => selectActiveUnit(state) !== undefined);
  if (isMember(profile)) return CHIPS.member;
  if (isInUnit) return <StatusInUnit />;
  return profile.usertype === 'incubator' ? CHIPS.freeUnit : CHIPS.unpaid;
}
