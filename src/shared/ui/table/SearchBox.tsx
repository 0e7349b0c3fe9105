import { t } from '@lingui/core/macro';
import Search from '@mui/icons-material/Search';
import { InputAdornment, OutlinedInput } from '@mui/material';
import { useEffect, useRef, useState, type ChangeEvent } from 'react';
import { useQueryParams } from '../../paths/useQueryParams';
import { viewParams } from './useTableView';

/** Keystrokes closer together than this are debounced: browsers rate-limit URL changes. */
const BURST_MS = 100;

/** Writes the search to the URL. Also keeps the text in state, since the URL lags behind typing. */
export function SearchBox({ label, paramPrefix }: { label: string; paramPrefix?: string }) {
  const [params, change] = useQueryParams();
  const { search, page } = viewParams(paramPrefix);
  const inAddress = params.get(search) ?? '';
  const [typed, setTyped] = useState<{ text: string; isSent: boolean }>();
  const lastKey = useRef<{ at: number; timer?: ReturnType<typeof setTimeout> }>({ at: -Infinity });
  useEffect(() => () => clearTimeout(lastKey.current.timer), []);

  // Once the URL has caught up, show its value again, so Back and "Clear search" update the box.
  if (typed?.isSent && typed.text === inAddress) setTyped(undefined);

  function type({ target: { value: text }, timeStamp: at }: ChangeEvent<HTMLInputElement>) {
    const send = () => {
      change({ [search]: text, [page]: null });
      setTyped({ text, isSent: true });
    };
    const isBurst = at - lastKey.current.at < BURST_MS;
    clearTimeout(lastKey.current.timer);
    lastKey.current = { at, timer: isBurst ? setTimeout(send, BURST_MS) : undefined };
    if (isBurst) setTyped({ text, isSent: false });
    else send();
  }

  return (
    <OutlinedInput
      type="search"
      size="small"
      placeholder={t`Search`}
      value={typed?.text ?? inAddress}
      onChange={type}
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
