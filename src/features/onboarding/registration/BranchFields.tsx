import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import { Button, IconButton, Stack } from '@mui/material';
import { useFieldArray } from 'react-hook-form';
import { TextInput } from '@/shared/form/TextInput';

/** One or more branches. Each row is an object, since a field array cannot hold plain text. */
export function BranchFields() {
  const { fields, append, remove } = useFieldArray<{ branches: { place: string }[] }>({
    name: 'branches',
  });
  return (
    <Stack spacing={2} sx={{ gridColumn: '1 / -1', alignItems: 'flex-start' }}>
      {fields.map(({ id }, index) => (
        <TextInput
          key={id}
          name={`branches.${index}.place`}
          label={t`Branch ${{ number: index + 1 }}`}
          hint={index === 0 ? t`Where you work from. Your main office counts` : undefined}
          endAdornment={
            fields.length > 1 && (
              <IconButton
                aria-label={t`Remove branch ${{ number: index + 1 }}`}
                size="small"
                edge="end"
                onClick={() => remove(index)}
              >
                <Close fontSize="small" />
              </IconButton>
            )
          }
        />
      ))}
      <Button size="small" startIcon={<Add />} onClick={() => append({ place: '' })}>
        <Trans>Add a branch</Trans>
      </Button>
    </Stack>
  );
}
