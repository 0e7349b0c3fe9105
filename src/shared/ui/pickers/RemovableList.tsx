import Close from '@mui/icons-material/Close';
import { Button, Stack } from '@mui/material';
import type { Option } from './option';

interface Props {
  items: Option[];
  onRemove: (value: string) => void;
}

/** Roles or policies that a form holds, each a button that takes it off. */
export function RemovableList({ items, onRemove }: Props) {
  if (items.length === 0) return null;
  return (
    <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap' }}>
      {items.map(({ value, label }) => (
        <Button
          key={value}
          size="small"
          variant="outlined"
          endIcon={<Close />}
          aria-label={`Remove ${label}`}
          onClick={() => onRemove(value)}
          sx={{ whiteSpace: 'normal' }}
        >
          {label}
        </Button>
      ))}
    </Stack>
  );
}
