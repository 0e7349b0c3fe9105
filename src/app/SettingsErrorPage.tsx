import { LoadFailedPage } from '@/shared/ui/LoadFailedPage';
import { AppTheme } from './theme/AppTheme';

export function SettingsErrorPage({ faults }: { faults: string[] }) {
  return (
    <AppTheme>
      <main>
        <LoadFailedPage
          title="This site’s settings need attention"
          failure={{ message: faults.map((fault) => `${fault}.`).join(' ') }}
          onRetry={() => location.reload()}
        />
      </main>
    </AppTheme>
  );
}
