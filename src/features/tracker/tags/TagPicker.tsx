import { t } from '@lingui/core/macro';
import { useLingui } from '@lingui/react';
import Add from '@mui/icons-material/Add';
import Search from '@mui/icons-material/Search';
import {
  Chip,
  IconButton,
  InputBase,
  Paper,
  Skeleton,
  Stack,
  Typography,
  useMediaQuery,
} from '@mui/material';
import { memo, Suspense, useState } from 'react';
import { translate } from '@/domain/i18n';
import { useQueryParams, type ParamChanges } from '@/shared/paths/useQueryParams';
import { DialogLoadFailed } from '@/shared/ui/dialogs/DialogLoadFailed';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { optionsOf } from '@/shared/ui/pickers/option';
import { FilterSelect } from '@/shared/ui/table/FilterSelect';
import type { TagKind } from '@/widgets/tags/tagKinds';
import { useFoundTags } from './useFoundTags';

const TagDialog = lazyWithFallback(() => import('./TagDialog'), DialogLoadFailed);

interface Props {
  kind: TagKind;
  picked: string | null;
  changeParams: (changes: ParamChanges) => void;
}

const Picker = memo(function Picker({ kind, picked, changeParams }: Props) {
  const [search, setSearch] = useState('');
  const [isAdding, setIsAdding] = useState(false);
  const load = useFoundTags(kind, search);
  useLingui();

  const pick = (name: string | null) => changeParams({ [kind.param]: name, page: null });

  // On a phone the chips would push the tickets off the first screen.
  const isPhone = useMediaQuery((theme) => theme.breakpoints.down('md'), { noSsr: true });
  if (isPhone && !load.error) {
    const names = new Set([...(load.data ?? []).map(({ identifier }) => identifier), picked ?? '']);
    const options = [{ value: '', label: t`Any` }, ...optionsOf([...names].filter(Boolean))];
    return (
      <FilterSelect
        label={translate(kind.singular)}
        value={picked ?? ''}
        options={options}
        onChange={pick}
      />
    );
  }

  return (
    <Paper
      component="section"
      aria-label={translate(kind.plural)}
      sx={{ px: 2, pt: 1, pb: 1.5, flex: 1, minWidth: 0 }}
    >
      <Stack direction="row" spacing={1} sx={{ alignItems: 'center', mb: 0.5 }}>
        <Typography variant="subtitle1" component="h2" sx={{ flex: 1 }}>
          {translate(kind.plural)}
        </Typography>
        <InputBase
          type="search"
          placeholder={t`Search`}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          inputProps={{ 'aria-label': translate(kind.searchLabel) }}
          startAdornment={<Search fontSize="small" color="action" sx={{ mr: 0.5 }} />}
          sx={{
            width: 140,
            px: 0.5,
            borderRadius: 1,
            '&.Mui-focused': { outline: 2, outlineColor: 'primary.main' },
            '&& input::placeholder': { color: 'text.secondary', opacity: 1 },
          }}
        />
        <IconButton
          size="small"
          edge="end"
          aria-label={translate(kind.addLabel)}
          onClick={() => setIsAdding(true)}
        >
          <Add fontSize="small" />
        </IconButton>
      </Stack>
      <LoadBoundary
        load={load}
        errorTitle={translate(kind.loadFailed)}
        skeleton={<Skeleton height={30} />}
        empty={
          <Typography variant="body2" color="textSecondary">
            {translate(kind.noneFound)}
          </Typography>
        }
      >
        {(tags) => (
          <Stack
            direction="row"
            sx={{
              gap: 0.75,
              flexWrap: 'wrap',
              maxHeight: 76,
              overflowY: 'auto',
              p: '3px',
              mx: '-3px',
            }}
          >
            {tags.map(({ identifier: name }) => (
              <Chip
                key={name}
                label={name}
                color={name === picked ? 'primary' : 'default'}
                variant={name === picked ? 'filled' : 'outlined'}
                aria-pressed={name === picked}
                onClick={() => pick(name === picked ? null : name)}
              />
            ))}
          </Stack>
        )}
      </LoadBoundary>
      <Suspense>
        {isAdding && <TagDialog kind={kind} onClose={() => setIsAdding(false)} />}
      </Suspense>
    </Paper>
  );
});

/** The compact list of projects or sprints. Picking one narrows the tickets on the same page. */
export function TagPicker({ kind }: { kind: TagKind }) {
  const [params, changeParams] = useQueryParams();
  // The URL is read here so that `Picker` does not re-render when tickets are searched or sorted.
  return <Picker kind={kind} picked={params.get(kind.param)} changeParams={changeParams} />;
}
