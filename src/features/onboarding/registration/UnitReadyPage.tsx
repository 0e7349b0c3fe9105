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
      Go to my home
    </Button>
  );
  return (
    <MessagePage icon={TaskAlt} color="success" title="Registration completed" actions={home}>
      {name} is set up and ready to use.
    </MessagePage>
  );
}
