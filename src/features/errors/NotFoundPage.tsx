import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import ExploreOffOutlined from '@mui/icons-material/ExploreOffOutlined';
import { useSearchParams } from 'react-router-dom';
import { MessagePage } from '@/shared/ui/layout/MessagePage';
import { ErrorPageActions } from './ErrorPageActions';

export default function NotFoundPage() {
  // The URL that a signed-out visitor asked for. After login it may turn out to be a unit's.
  const [params] = useSearchParams();
  const possibleUnit = params.get('redirect') ?? undefined;
  const nextAction = <ErrorPageActions afterLogin={possibleUnit} />;
  return (
    <main>
      <MessagePage icon={ExploreOffOutlined} title={t`Oops! Page not found.`} actions={nextAction}>
        <Trans>The address may be mistyped, or the page may have moved.</Trans>{' '}
        {possibleUnit && t`If it is your organisation’s address, log in to open it.`}
      </MessagePage>
    </main>
  );
}
