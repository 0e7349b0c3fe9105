import { t } from '@lingui/core/macro';
import Close from '@mui/icons-material/Close';
import { Button, Stack } from '@mui/material';
import { translate } from '@/domain/i18n';
import type { Option } from './option';

interface Props {
  items: Option[];
  onRemove: (value: string) => void;
}

/** The roles or policies selected in a form, each as a button that removes it. */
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
          aria-label={t`Remove ${{ name: translate(label) }}`}
          onClick={() => onRemove(value)}
          sx={{ whiteSpace: 'normal' }}
        >
          {translate(label)}
        </Button>
      ))}
    </Stack>
  );
}
