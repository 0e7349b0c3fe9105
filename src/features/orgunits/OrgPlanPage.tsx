import { t } from '@lingui/core/macro';
import { useOrgPlan } from '@/resources/orgunit/orgUnitSlice';
import { useUnit } from '@/session/useUnit';
import { JsonView } from '@/shared/ui/display/JsonView';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { Page } from '@/shared/ui/layout/Page';

export default function OrgPlanPage() {
  const { ouid, name } = useUnit();
  const load = useOrgPlan(ouid);
  return (
    <Page
      title={t`Organisational plan`}
      description={t`The plan that the backend holds for ${name}.`}
      narrow
    >
      {load.error?.kind === 'notFound' ? (
        <EmptyState title={t`No plan details found`} />
      ) : (
        <LoadBoundary load={load} errorTitle={t`Could not load the plan`}>
          {(plan) => <JsonView value={plan} />}
        </LoadBoundary>
      )}
    </Page>
  );
}
