import type { ComponentType } from 'react';
import { useExemption } from '@/resources/payment/exemption';
import { useUnit } from '@/session/useUnit';
import { MembersOnly } from './MembersOnly';

/** Requires membership for a page: in a business or, with `inEveryUnit`, in any paying unit. */
export function withMembership(where: true | 'inEveryUnit', Page: ComponentType): ComponentType {
  return function Gated() {
    const { type } = useUnit();
    const exemption = useExemption();
    if (exemption || (where !== 'inEveryUnit' && type !== 'biz')) return <Page />;
    return (
      <MembersOnly inUnit>
        <Page />
      </MembersOnly>
    );
  };
}
