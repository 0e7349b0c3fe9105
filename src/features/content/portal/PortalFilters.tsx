import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { useMemo } from 'react';
import { translate } from '@/domain/i18n';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { FilterSelect } from '@/shared/ui/table/FilterSelect';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { MODES, OCCUPATIONS, STATE_TAGS, tagFromParam } from '../schemes/schemeTags';
import type { Answers } from './schemeMatch';

const QUESTIONS = [
  { param: 'state', label: msg`State`, options: STATE_TAGS },
  { param: 'occupation', label: msg`Occupation`, options: OCCUPATIONS },
  { param: 'mode', label: msg`How to apply`, options: MODES },
] as const;

/** The filters' values, from the address. Undefined until one is chosen. */
export function useAnswers(): Answers | undefined {
  const [params] = useQueryParams();
  const [state = '', occupation = '', mode = ''] = QUESTIONS.map(({ param, options }) =>
    tagFromParam(params.get(param), options),
  );
  return useMemo(
    () => (state || occupation || mode ? { state, occupation, mode } : undefined),
    [state, occupation, mode],
  );
}

export function PortalFilters() {
  const [, changeParams] = useQueryParams();
  const answers = useAnswers();
  const clear = () => changeParams({ state: null, occupation: null, mode: null });
  return (
    <Toolbar sx={{ '& .MuiInputBase-root': { flex: '1 1 220px', minWidth: 0 } }}>
      {QUESTIONS.map(({ param, label, options }) => (
        <FilterSelect
          key={param}
          label={translate(label)}
          value={answers?.[param] ?? ''}
          options={[{ value: '', label: t`Any` }, ...options]}
          onChange={(tag) => changeParams({ [param]: tag.toLowerCase(), category: null })}
        />
      ))}
      {answers && (
        <Button onClick={clear}>
          <Trans>Clear</Trans>
        </Button>
      )}
    </Toolbar>
  );
}
