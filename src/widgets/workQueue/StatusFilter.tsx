import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { FilterSelect } from '@/shared/ui/table/FilterSelect';
import { ANY_STATUS, type useStatusFilter } from './useQueue';

export function StatusFilter({ narrowsSearch, ...select }: ReturnType<typeof useStatusFilter>) {
  return (
    <>
      <FilterSelect label={t`Status`} {...select} />
      {narrowsSearch && (
        <Button size="small" onClick={() => select.onChange(ANY_STATUS)}>
          <Trans>Search all statuses</Trans>
        </Button>
      )}
    </>
  );
}
