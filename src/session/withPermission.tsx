import type { ComponentType } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';
import type { Permission } from './permissions';
import { useCan } from './usePermissions';
import { useIsUnitConfirmed } from './useUnit';

/** Waits for the unit's true chain, on which a role may depend. */
function Refusal() {
  return useIsUnitConfirmed() && <Navigate to={paths.permissionError} replace />;
}

/** Guards a page. Team routes must name their parameter `teamId`, for the team lead check. */
export function withPermission(permission: Permission, Page: ComponentType): ComponentType {
  return function Guarded() {
    const can = useCan();
    const params = useParams();
    if (!can(permission, params.teamId)) return <Refusal />;
    // Keyed, so that one record's form can never be carried over to another record.
    return <Page key={JSON.stringify(params)} />;
  };
}
