import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { useUnit } from '@/session/useUnit';

export function AddTaskButton({ teamId }: { teamId?: string }) {
  const { paths } = useUnit();
  return (
    <Button variant="contained" startIcon={<Add />} component={Link} to={paths.newTask(teamId)}>
      Add Task
    </Button>
  );
}
