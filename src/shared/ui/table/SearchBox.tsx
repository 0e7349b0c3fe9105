import Search from '@mui/icons-material/Search';
import { InputAdornment, OutlinedInput } from '@mui/material';
import { useEffect, useState } from 'react';
import { useQueryParams } from '../../paths/useQueryParams';
import { viewParams } from './useTableView';

const DEBOUNCE_MS = 150;

/** Writes a search to the address. It keeps its own text, since the address lags behind typing. */
export function SearchBox({ label, paramPrefix }: { label: string; paramPrefix?: string }) {
  const [params, change] = useQueryParams();
  const { search, page } = viewParams(paramPrefix);
  const inAddress = params.get(search) ?? '';
  const [unsent, setUnsent] = useState<string>();

  // Once the address has caught up it leads again, so that Back and "Clear search" show here.
  if (unsent === inAddress) setUnsent(undefined);

  useEffect(() => {
    if (unsent === undefined) return;
    const timer = setTimeout(() => change({ [search]: unsent, [page]: null }), DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [unsent, change, search, page]);

  return (
    <OutlinedInput
      type="search"
      size="small"
      placeholder="Search"
      value={unsent ?? inAddress}
      onChange={(event) => setUnsent(event.target.value)}
      inputProps={{ 'aria-label': label }}
      startAdornment={
        <InputAdornment position="start">
          <Search fontSize="small" />
        </InputAdornment>
      }
      sx={{ flex: '1 1 160px', maxWidth: { sm: 320 } }}
    />
  );
}
