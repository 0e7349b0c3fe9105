import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import TaskAlt from '@mui/icons-material/TaskAlt';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { paths } from '@/shared/paths/paths';
import { MessagePage } from '@/shared/ui/layout/MessagePage';

export default function ThankYouPage() {
  const nextAction = (
    <Button variant="contained" component={Link} to={paths.home}>
      <Trans>Continue</Trans>
    </Button>
  );
  return (
    <MessagePage icon={TaskAlt} color="success" title={t`Thank you`} actions={nextAction}>
      <Trans>Continue to your account to take the next step.</Trans>
    </MessagePage>
  );
}
