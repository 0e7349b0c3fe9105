import Add from '@mui/icons-material/Add';
import { Button, Link as TextLink, Paper, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { useTicketType } from '@/resources/work/workKinds';
import { useWorkList } from '@/resources/work/workSlice';
import { useUnit } from '@/session/useUnit';
import { queryString } from '@/shared/http/address';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { CardGrid } from '@/shared/ui/CardGrid';
import { EmptyState } from '@/shared/ui/EmptyState';
import { ErrorNotice } from '@/shared/ui/ErrorNotice';
import { IconBadge } from '@/shared/ui/IconBadge';
import { LoadBoundary } from '@/shared/ui/LoadBoundary';
import { CardsSkeleton } from '@/shared/ui/Skeletons';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { TrackerPage } from '../tracker/TrackerPage';
import { TagDialog } from './TagDialog';
import { ticketsQuery, type TagKind } from './tagKinds';
import { TicketProgress } from './TicketProgress';
import { useFoundTags } from './useFoundTags';

/** The page of all projects, or of all sprints. */
export function TagList({ kind }: { kind: TagKind }) {
  const { paths } = useUnit();
  const [params] = useQueryParams();
  const search = params.get('q') ?? '';
  const load = useFoundTags(kind, search);
  const tickets = useWorkList({ type: useTicketType() });
  const [isAdding, setIsAdding] = useState(false);
  const what = kind.plural.toLowerCase();

  return (
    <TrackerPage
      section={kind.plural}
      title={kind.plural}
      description={kind.purpose}
      action={
        <Button variant="contained" startIcon={<Add />} onClick={() => setIsAdding(true)}>
          Add {kind.singular}
        </Button>
      }
    >
      <Toolbar>
        <SearchBox label={`Search ${what}`} />
      </Toolbar>
      {tickets.error && (
        <ErrorNotice
          severity="warning"
          title="Could not load the progress"
          message={tickets.error.message}
          onRetry={tickets.reload}
        />
      )}
      <LoadBoundary
        load={load}
        what={what}
        skeleton={<CardsSkeleton />}
        empty={
          <EmptyState
            icon={kind.icon}
            title={`No ${what} found`}
            hint={
              search
                ? 'Every word has to match. Try fewer words.'
                : 'Add one, then choose it on a ticket.'
            }
          />
        }
      >
        {(tags) => (
          <CardGrid role="list">
            {tags.map(({ identifier: name }) => (
              <Paper
                key={name}
                role="listitem"
                sx={{ p: 2.5, display: 'grid', gap: 2, alignContent: 'space-between' }}
              >
                <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center', minWidth: 0 }}>
                  <IconBadge icon={kind.icon} />
                  <Typography variant="h3" component="h2" sx={{ flex: 1, minWidth: 0 }}>
                    <TextLink
                      component={Link}
                      to={paths[kind.ticketsPath] + queryString(ticketsQuery(kind, name))}
                      color="inherit"
                      underline="hover"
                    >
                      {name}
                    </TextLink>
                  </Typography>
                  <Button
                    component={Link}
                    to={paths[kind.detailPath](name)}
                    size="small"
                    aria-label={`Details of ${name}`}
                  >
                    Details
                  </Button>
                </Stack>
                <TicketProgress
                  name={name}
                  tickets={tickets.data?.filter((ticket) => ticket[kind.type] === name)}
                />
              </Paper>
            ))}
          </CardGrid>
        )}
      </LoadBoundary>
      {isAdding && <TagDialog kind={kind} onClose={() => setIsAdding(false)} />}
    </TrackerPage>
  );
}
