import { t } from '@lingui/core/macro';
import { toFailure } from '@/shared/http/failure';
import { SettingsError } from '@/shared/settings/settings';
import { LoadFailedPage } from '@/shared/ui/feedback/LoadFailedPage';
import { AppTheme } from './theme/AppTheme';

/** Shown when the settings failed to load, or are invalid and the operator must fix them. */
export function SettingsErrorPage({ error }: { error: unknown }) {
  const isWrong = error instanceof SettingsError;
  return (
    <AppTheme>
      <main>
        <LoadFailedPage
          title={isWrong ? t`This site’s settings need attention` : t`This site could not start`}
          failure={toFailure(error)}
          onRetry={() => location.reload()}
        />
      </main>
    </AppTheme>
  );
}
