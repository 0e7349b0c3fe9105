import { t } from '@lingui/core/macro';
import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { useState } from 'react';
import { translate } from '@/domain/i18n';
import { useTicketType } from '@/resources/work/workKinds';
import { useWorkList } from '@/resources/work/workSlice';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { ErrorNotice } from '@/shared/ui/feedback/ErrorNotice';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { CardsSkeleton } from '@/shared/ui/feedback/Skeletons';
import { CardGrid } from '@/shared/ui/layout/CardGrid';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import type { TagKind } from '@/widgets/tags/tagKinds';
import { TrackerPage } from '../TrackerPage';
import { TagCard } from './TagCard';
import TagDialog from './TagDialog';
import { useFoundTags } from './useFoundTags';

/** The page of all projects, or of all sprints. */
export function TagList({ kind }: { kind: TagKind }) {
  const [params] = useQueryParams();
  const search = params.get('q') ?? '';
  const load = useFoundTags(kind, search);
  const tickets = useWorkList({ type: useTicketType() });
  const [isAdding, setIsAdding] = useState(false);

  return (
    <TrackerPage
      section={kind.listPath}
      title={translate(kind.plural)}
      description={translate(kind.purpose)}
      action={
        <Button variant="contained" startIcon={<Add />} onClick={() => setIsAdding(true)}>
          {translate(kind.addLabel)}
        </Button>
      }
    >
      <Toolbar>
        <SearchBox label={translate(kind.searchLabel)} />
      </Toolbar>
      {tickets.error && (
        <ErrorNotice
          severity="warning"
          title={t`Could not load the progress`}
          message={tickets.error.message}
          onRetry={tickets.reload}
        />
      )}
      <LoadBoundary
        load={load}
        errorTitle={translate(kind.loadFailed)}
        skeleton={<CardsSkeleton />}
        empty={
          <EmptyState
            icon={kind.icon}
            title={translate(kind.noneFound)}
            hint={
              search
                ? t`Every word has to match. Try fewer words.`
                : t`Add one, then choose it on a ticket.`
            }
          />
        }
      >
        {(tags) => (
          <CardGrid role="list">
            {tags.map(({ identifier }) => (
              <TagCard key={identifier} kind={kind} name={identifier} tickets={tickets.data} />
            ))}
          </CardGrid>
        )}
      </LoadBoundary>
      {isAdding && <TagDialog kind={kind} onClose={() => setIsAdding(false)} />}
    </TrackerPage>
  );
}
