import type { ComponentType } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';
import type { Permission } from './permissions';
import { useCan } from './usePermissions';

/** Guards a page. A route about one team names its parameter `teamId`, so that a lead is known. */
export function withPermission(permission: Permission, Page: ComponentType): ComponentType {
  return function Guarded() {
    const can = useCan();
    const params = useParams();
    if (!can(permission, params.teamId)) return <Navigate to={paths.permissionError} replace />;
    // Keyed, so that one record's form can never be carried over to another record.
    return <Page key={JSON.stringify(params)} />;
  };
}
