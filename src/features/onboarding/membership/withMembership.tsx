import type { ComponentType } from 'react';
import { useStanding } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { MembersOnly } from './MembersOnly';

const FREE_UNITS: unknown[] = ['ROOT', 'SYSTEM', 'inc'];

/**
 * Puts a page behind the membership offer: in a business, or with `inEveryUnit` in any unit that
 * pays. Only a unit's own admins pay. Staff, and admins of a unit above it, pass.
 */
export function withMembership(where: true | 'inEveryUnit', Page: ComponentType): ComponentType {
  return function Gated() {
    const { type } = useUnit();
    const standing = useStanding();
    const isCovered = where === 'inEveryUnit' ? !FREE_UNITS.includes(type) : type === 'biz';
    if (!isCovered || standing?.role !== 'admin' || standing.inherited) return <Page />;
    return (
      <MembersOnly>
        <Page />
      </MembersOnly>
    );
  };
}
