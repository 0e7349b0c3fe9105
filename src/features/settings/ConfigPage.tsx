import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/Page';
import { ActiveConfigs } from './ActiveConfigs';
import { DeployedConfigs } from './DeployedConfigs';

export default function ConfigPage() {
  return (
    <Page
      title="Settings"
      description={`Pick a deployed file and activate it. It takes effect in ${useUnit().name} at once.`}
    >
      <DeployedConfigs />
      <ActiveConfigs />
    </Page>
  );
}
