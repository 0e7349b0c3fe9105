import { Button, Typography } from '@mui/material';
import { useMemo } from 'react';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { Panel } from '@/shared/ui/layout/Panel';
import { Section } from '@/shared/ui/layout/Section';
import { FilterSelect } from '@/shared/ui/table/FilterSelect';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { MODES, OCCUPATIONS, STATE_TAGS, tagFromParam } from '../schemes/schemeTags';
import type { Answers } from './schemeMatch';

const QUESTIONS = [
  { param: 'state', label: 'State', options: STATE_TAGS },
  { param: 'occupation', label: 'Occupation', options: OCCUPATIONS },
  { param: 'mode', label: 'How to apply', options: MODES },
] as const;

/** The finder's answers, from the address. Undefined until one is given. */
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

export function SchemeFinder() {
  const [, changeParams] = useQueryParams();
  const answers = useAnswers();
  const clear = () => changeParams({ state: null, occupation: null, mode: null });
  return (
    <Panel>
      <Section title="Find schemes for me" level={2}>
        <Typography color="textSecondary" sx={{ mt: -1 }}>
          Tell us about yourself, and we will look through the central and state schemes.
        </Typography>
        <Toolbar sx={{ '& .MuiInputBase-root': { flex: '1 1 220px', minWidth: 0 } }}>
          {QUESTIONS.map(({ param, label, options }) => (
            <FilterSelect
              key={param}
              label={label}
              value={answers?.[param] ?? ''}
              options={[{ value: '', label: 'Any' }, ...options]}
              onChange={(tag) => changeParams({ [param]: tag.toLowerCase(), category: null })}
            />
          ))}
          {answers && <Button onClick={clear}>Clear</Button>}
        </Toolbar>
      </Section>
    </Panel>
  );
}
