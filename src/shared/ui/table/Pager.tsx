import { Pagination } from '@mui/material';
import { memo } from 'react';

interface Props {
  label: string;
  count: number;
  page: number;
  onChange: (page: number) => void;
}

/** Nothing, for a list of one page. */
export const Pager = memo(function Pager({ label, count, page, onChange }: Props) {
  if (count <= 1) return null;
  return (
    <Pagination
      aria-label={`Pages of ${label}`}
      count={count}
      page={page}
      onChange={(_, next) => onChange(next)}
      sx={{ ml: 'auto' }}
    />
  );
});
