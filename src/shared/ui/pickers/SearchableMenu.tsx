import { t } from '@lingui/core/macro';
import { Box, MenuList, OutlinedInput, Popover, Typography } from '@mui/material';
import { useRef, useState, type ReactNode } from 'react';
import { searchable, wordMatcher } from '@/domain/search';

/** A longer menu gets a search box, and shows this many matches. */
const ITEMS_AT_ONCE = 12;

interface Props<Item> {
  anchor: HTMLElement;
  searchLabel: string;
  items: Item[];
  textOf: (item: Item) => string;
  onClose: () => void;
  /** Renders one `MenuItem`. */
  children: (item: Item) => ReactNode;
}

/** A menu for a list that may be long. Mount it while it is open. */
export function SearchableMenu<Item>({
  anchor,
  searchLabel,
  items,
  textOf,
  onClose,
  children,
}: Props<Item>) {
  const [search, setSearch] = useState('');
  const list = useRef<HTMLUListElement>(null);
  const isLong = items.length > ITEMS_AT_ONCE;
  const matches = wordMatcher(search);
  const found = items.filter((item) => matches(searchable(textOf(item))));
  const firstItem = () => list.current?.querySelector<HTMLElement>('[role="menuitem"]');

  return (
    <Popover
      open
      anchorEl={anchor}
      anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}
      onClose={onClose}
    >
      {isLong && (
        <Box sx={{ p: 1, pb: 0 }}>
          <OutlinedInput
            // eslint-disable-next-line jsx-a11y/no-autofocus -- a menu takes the focus as it opens
            autoFocus
            fullWidth
            type="search"
            size="small"
            placeholder={t`Search`}
            value={search}
            inputProps={{ 'aria-label': searchLabel }}
            onChange={({ target }) => setSearch(target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
              event.preventDefault();
              if (event.key === 'Enter' && found.length === 1) firstItem()?.click();
              else firstItem()?.focus();
            }}
          />
        </Box>
      )}
      <MenuList
        ref={list}
        autoFocusItem={!isLong}
        onKeyDown={({ key }) => key === 'Tab' && !isLong && onClose()}
        sx={{ p: 0.5 }}
      >
        {found.slice(0, ITEMS_AT_ONCE).map(children)}
      </MenuList>
      {(found.length === 0 || found.length > ITEMS_AT_ONCE) && (
        <Typography role="status" variant="body2" color="textSecondary" sx={{ px: 2, pb: 1.5 }}>
          {found.length === 0 ? t`No item found` : t`There are more. Type to find one.`}
        </Typography>
      )}
    </Popover>
  );
}
