import { t } from '@lingui/core/macro';
import { useLingui } from '@lingui/react';
import { Pagination } from '@mui/material';
import { memo } from 'react';

interface Props {
  count: number;
  page: number;
  onChange: (page: number) => void;
}

function itemLabel(type: string, page: number | null, isCurrent: boolean): string {
  if (type === 'previous') return t`Go to previous page`;
  if (type === 'next') return t`Go to next page`;
  const number = page ?? 0;
  return isCurrent ? t`Page ${number}` : t`Go to page ${number}`;
}

/** Renders nothing if there is only one page. */
export const Pager = memo(function Pager({ count, page, onChange }: Props) {
  useLingui();
  if (count <= 1) return null;
  return (
    <Pagination
      aria-label={t`Pages`}
      getItemAriaLabel={itemLabel}
      count={count}
      page={page}
      onChange={(_, next) => onChange(next)}
      sx={{ ml: 'auto' }}
    />
  );
});
