import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import TaskAlt from '@mui/icons-material/TaskAlt';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { useUnit } from '@/session/useUnit';
import { MessagePage } from '@/shared/ui/layout/MessagePage';

/** The wait page within a unit. The unit has opened, so there is nothing left to wait for. */
export default function UnitReadyPage() {
  const { name, paths } = useUnit();
  const home = (
    <Button variant="contained" component={Link} to={paths.root}>
      <Trans>Go to my home</Trans>
    </Button>
  );
  return (
    <MessagePage icon={TaskAlt} color="success" title={t`Registration completed`} actions={home}>
      <Trans>{name} is set up and ready to use.</Trans>
    </MessagePage>
  );
}
