import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import {
  Box,
  FormControl,
  FormHelperText,
  InputLabel,
  NativeSelect,
  OutlinedInput,
} from '@mui/material';
import { useId, useState } from 'react';
import { translate } from '@/domain/i18n';
import { TEAM_ROLES } from '@/resources/team/team';
import { useField } from '@/shared/form/useField';
import { labelOf } from '@/shared/ui/pickers/option';
import { RemovableList } from '@/shared/ui/pickers/RemovableList';

/** The `roles` field: a picker that adds a role, and a button to remove each that is held. */
export function RolesInput() {
  const { value: roles, error, inputRef, onChange } = useField<string[]>('roles');
  const [isRepeated, setIsRepeated] = useState(false);
  const id = useId();
  const problem = isRepeated ? t`Role already added` : error;

  function change(next: string[]) {
    const distinct = [...new Set(next)];
    setIsRepeated(distinct.length < next.length);
    onChange(distinct);
  }

  return (
    <FormControl size="small" error={problem !== undefined}>
      <InputLabel htmlFor={id}>
        <Trans>Roles</Trans>
      </InputLabel>
      <NativeSelect
        id={id}
        value=""
        input={<OutlinedInput />}
        inputRef={inputRef}
        inputProps={{ 'aria-describedby': problem && `${id}-note` }}
        onChange={(event) => change([...roles, event.target.value])}
      >
        <option value="">
          <Trans>Add a role…</Trans>
        </option>
        {TEAM_ROLES.map(({ value, label }) => (
          <option key={value} value={value}>
            {translate(label)}
          </option>
        ))}
      </NativeSelect>
      {problem && (
        <FormHelperText id={`${id}-note`} role="alert">
          {problem}
        </FormHelperText>
      )}
      <Box sx={{ mt: 1 }}>
        <RemovableList
          items={roles.map((role) => ({ value: role, label: labelOf(TEAM_ROLES, role) }))}
          onRemove={(removed) => change(roles.filter((role) => role !== removed))}
        />
      </Box>
    </FormControl>
  );
}
