import { formatNumber } from '@/domain/numbers';
import { useWorkList } from '@/resources/work/workSlice';
import { useUnit } from '@/session/useUnit';
import { Amount, Figure } from './Figure';

export function OpenTasks() {
  const { paths } = useUnit();
  const load = useWorkList({ type: 'Task', status: 'OPEN' });
  return (
    <Figure title="Open tasks" to={`${paths.workQueue}?tab=1&allStatus=open`} load={load}>
      {(tasks) => <Amount value={formatNumber(tasks.length)}>not yet assigned</Amount>}
    </Figure>
  );
}
