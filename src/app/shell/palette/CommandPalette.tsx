import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import Search from '@mui/icons-material/Search';
import {
  Box,
  Dialog,
  InputBase,
  ListItemButton,
  ListItemIcon,
  ListItemText,
  Typography,
} from '@mui/material';
import { useId, useState, type KeyboardEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { useDestinations, type Destination } from './useDestinations';

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

const focus = (input: HTMLElement | null) => input?.focus();
const reveal = (option: HTMLElement | null) => option?.scrollIntoView({ block: 'nearest' });

export default function CommandPalette({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const listId = useId();
  const [search, setSearch] = useState('');
  const [active, setActive] = useState(0);
  const found = useDestinations(search);

  function go({ to }: Destination) {
    onClose();
    void navigate(to);
  }

  function handleKey(event: KeyboardEvent) {
    // During IME composition, as for Indian scripts, these keys control the IME's suggestions.
    if (event.nativeEvent.isComposing || found.length === 0) return;
    const step = STEPS[event.key];
    if (!step && event.key !== 'Enter') return;
    event.preventDefault();
    if (step) setActive((active + step + found.length) % found.length);
    else if (found[active]) go(found[active]);
  }

  return (
    <Dialog
      open
      onClose={onClose}
      slotProps={{ paper: { 'aria-label': t`Go to`, elevation: 0 } }}
      sx={{ '& .MuiDialog-container': { alignItems: 'flex-start', pt: { md: '10vh' } } }}
    >
      <InputBase
        inputRef={focus}
        placeholder={t`Search pages, units and work`}
        value={search}
        onChange={({ target }) => {
          setSearch(target.value);
          setActive(0);
        }}
        onKeyDown={handleKey}
        startAdornment={<Search fontSize="small" color="action" sx={{ mr: 1.5 }} />}
        inputProps={{
          role: 'combobox',
          'aria-label': t`Search pages, units and work`,
          'aria-expanded': found.length > 0,
          'aria-controls': listId,
          'aria-activedescendant': found[active] && `${listId}-${active}`,
        }}
        sx={{ px: 2.5, py: 1.5, fontSize: '1rem', borderBottom: 1, borderColor: 'divider' }}
      />
      <Box
        id={listId}
        role="listbox"
        aria-label={t`Results`}
        hidden={found.length === 0}
        sx={{ p: 1, maxHeight: 400, overflowY: 'auto' }}
      >
        {found.map((destination, index) => (
          <ListItemButton
            key={destination.to}
            id={`${listId}-${index}`}
            ref={index === active ? reveal : undefined}
            role="option"
            tabIndex={-1}
            selected={index === active}
            aria-selected={index === active}
            onClick={() => go(destination)}
            sx={{ height: 40, px: 1.5 }}
          >
            <ListItemIcon>
              <destination.icon fontSize="small" />
            </ListItemIcon>
            <ListItemText primary={destination.label} slotProps={{ primary: { noWrap: true } }} />
            <Typography variant="body2" color="textSecondary" noWrap sx={{ flexShrink: 0, ml: 2 }}>
              {destination.note}
            </Typography>
          </ListItemButton>
        ))}
      </Box>
      {found.length === 0 && (
        <Typography role="status" color="textSecondary" sx={{ p: 3 }}>
          <Trans>
            Nothing matches. Tickets, tasks and requests are found once their list has been opened.
          </Trans>
        </Typography>
      )}
    </Dialog>
  );
}
