import { msg, t } from '@lingui/core/macro';
import { Button, FormHelperText } from '@mui/material';
import { useState } from 'react';
import { useBlockSubmit } from '@/shared/form/formStatus';
import type { Option } from '@/shared/ui/pickers/option';
import { FilterSelect } from '@/shared/ui/table/FilterSelect';
import { Toolbar } from '@/shared/ui/table/Toolbar';

const UNCHOSEN = { value: '', label: msg`Choose…` };

interface Props {
  label: string;
  options: Option[];
  roleLabel: string;
  rolesOf: (chosen: string) => Option[];
  addLabel: string;
  /** Adds the pair, or returns an error message if it cannot be added. */
  onAdd: (chosen: string, role: string) => string | undefined;
}

/** Picks something and a role in it: an application's role, or a unit's. */
export function PairPicker({ label, options, roleLabel, rolesOf, addLabel, onAdd }: Props) {
  const [pair, setPair] = useState<{ chosen: string; role: string; problem?: string }>({
    chosen: '',
    role: '',
  });
  const { chosen, role, problem } = pair;
  // Block submit: a role that is chosen but not added would be silently left out of the save.
  const isWaiting = role !== '' && !problem;
  useBlockSubmit(isWaiting);

  function add() {
    const refusal = onAdd(chosen, role);
    setPair(refusal ? { chosen, role, problem: refusal } : { chosen: '', role: '' });
  }

  return (
    <div>
      <Toolbar sx={{ '& .MuiInputBase-root': { flex: '1 1 220px', minWidth: 0 } }}>
        <FilterSelect
          label={label}
          value={chosen}
          options={[UNCHOSEN, ...options]}
          onChange={(next) => setPair({ chosen: next, role: '' })}
        />
        <FilterSelect
          label={roleLabel}
          value={role}
          options={[UNCHOSEN, ...rolesOf(chosen)]}
          onChange={(next) => setPair({ chosen, role: next })}
        />
        <Button variant="outlined" onClick={add}>
          {addLabel}
        </Button>
      </Toolbar>
      {isWaiting && (
        <FormHelperText>{t`Press “${{ button: addLabel }}” to include this one.`}</FormHelperText>
      )}
      {problem && (
        <FormHelperText role="alert" error>
          {problem}
        </FormHelperText>
      )}
    </div>
  );
}
