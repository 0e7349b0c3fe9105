import { msg, t } from '@lingui/core/macro';
import { Box, Chip, Link as TextLink, Paper, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { translate, type Translatable } from '@/domain/i18n';
import { formatPhone } from '@/domain/phone';
import { unitTypeOf } from '@/domain/policies';
import { unitName } from '@/resources/orgunit/orgUnit';
import { unitTypeLabel } from '@/resources/orgunit/unitTypeLabel';
import type { OrgUnit } from '@/session/unitRecords';
import { useCanEnter } from '@/session/usePermissions';
import { unitPaths } from '@/shared/paths/unitPaths';
import { deriveLoad, type Load } from '@/shared/store/load';
import { PersonAvatar } from '@/shared/ui/display/PersonAvatar';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { CardsSkeleton } from '@/shared/ui/feedback/Skeletons';
import { CardGrid } from '@/shared/ui/layout/CardGrid';
import type { Column } from '@/shared/ui/table/column';
import { Pager } from '@/shared/ui/table/Pager';
import { useTableView } from '@/shared/ui/table/useTableView';
import type { UnitKind } from './unitKinds';

const PAGE_SIZE = 24;

const SEARCHED: Column<OrgUnit>[] = [{ id: 'name', header: msg`Name`, text: unitName }];

function UnitCard({ unit, children }: { unit: OrgUnit; children: ReactNode }) {
  const canEnter = useCanEnter()(unit.ouidChain ?? [unit.identifier]);
  const name = unitName(unit);
  return (
    <Paper
      component="article"
      aria-label={name}
      sx={{ p: 2.5, display: 'flex', flexDirection: 'column', gap: 1.5 }}
    >
      <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
        <PersonAvatar name={name} size={40} />
        <Box sx={{ minWidth: 0 }}>
          <Typography variant="h3" component="h2">
            {canEnter ? (
              <TextLink
                component={Link}
                to={unitPaths(unit.identifier).root}
                underline="hover"
                title={t`Work in ${name}`}
              >
                {name}
              </TextLink>
            ) : (
              name
            )}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {unitTypeLabel(unitTypeOf(unit.type))}
          </Typography>
        </Box>
      </Stack>
      {unit.markedForDeletion && (
        <Chip label={t`Requested for deletion`} color="error" sx={{ alignSelf: 'start' }} />
      )}
      <Typography variant="body2" color="textSecondary" sx={{ flex: 1, whiteSpace: 'pre-line' }}>
        {[unit.emailId, formatPhone(unit.mobile)].filter(Boolean).join('\n') ||
          t`No contact details`}
      </Typography>
      {children}
    </Paper>
  );
}

interface Props {
  load: Load<OrgUnit[]>;
  kind: UnitKind;
  /** What to say under an empty list that is not being searched. */
  emptyHint: Translatable;
  /** Only units for which this returns true are shown. */
  keep: (unit: OrgUnit) => boolean;
  /** The foot of a card. */
  children: (unit: OrgUnit) => ReactNode;
}

/** Units as cards, by name, narrowed by the page's `SearchBox`. */
export function UnitCards({ load, kind, emptyHint, keep, children }: Props) {
  const units = load.data?.filter(keep).sort((a, b) => unitName(a).localeCompare(unitName(b)));
  const view = useTableView(units ?? [], SEARCHED);
  const pageCount = Math.ceil(view.rows.length / PAGE_SIZE);
  const page = Math.min(view.page, pageCount);

  return (
    <LoadBoundary
      load={deriveLoad(load, units && view.rows)}
      errorTitle={translate(kind.loadFailed)}
      skeleton={<CardsSkeleton />}
      empty={
        <EmptyState
          title={translate(kind.noneFound)}
          hint={view.search ? t`Every word has to be in the name.` : translate(emptyHint)}
        />
      }
    >
      {(rows) => (
        <>
          <CardGrid>
            {rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE).map((unit) => (
              <UnitCard key={unit.identifier} unit={unit}>
                {children(unit)}
              </UnitCard>
            ))}
          </CardGrid>
          <Pager count={pageCount} page={page} onChange={view.setPage} />
        </>
      )}
    </LoadBoundary>
  );
}
