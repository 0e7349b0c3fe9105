import { t } from '@lingui/core/macro';
import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/layout/Page';
import { ActiveConfigs } from './ActiveConfigs';
import { DeployedConfigs } from './DeployedConfigs';

export default function ConfigPage() {
  const { name, configFailure } = useUnit();
  return (
    <Page
      title={t`Settings`}
      description={t`Pick a deployed file and activate it. It takes effect in ${name} at once.`}
    >
      {/* Choosing create or update needs the active configs. The shell offers their Retry. */}
      {!configFailure && (
        <>
          <DeployedConfigs />
          <ActiveConfigs />
        </>
      )}
    </Page>
  );
}
