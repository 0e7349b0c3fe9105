import { Button } from '@mui/material';
import { FilterSelect } from '@/shared/ui/table/FilterSelect';
import { ANY_STATUS, type useStatusFilter } from './useQueue';

export function StatusFilter({ narrowsSearch, ...select }: ReturnType<typeof useStatusFilter>) {
  return (
    <>
      <FilterSelect label="Status" {...select} />
      {narrowsSearch && (
        <Button size="small" onClick={() => select.onChange(ANY_STATUS)}>
          Search all statuses
        </Button>
      )}
    </>
  );
}
