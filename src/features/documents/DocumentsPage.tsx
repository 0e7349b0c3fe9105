import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import Add from '@mui/icons-material/Add';
import FolderOutlined from '@mui/icons-material/FolderOutlined';
import { Button, Stack } from '@mui/material';
import { useMemo, useState } from 'react';
import { timeOf } from '@/domain/dates';
import { useUnitDocuments } from '@/resources/document/useUnitDocuments';
import { useUploads } from '@/resources/document/useUploads';
import { useUnit } from '@/session/useUnit';
import { useSelection } from '@/shared/paths/useSelection';
import { useAppDispatch } from '@/shared/store/hooks';
import { deriveRecord } from '@/shared/store/load';
import { toastShown } from '@/shared/store/toasts';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { MissingSelection } from '@/shared/ui/feedback/MissingSelection';
import { TableSkeleton } from '@/shared/ui/feedback/Skeletons';
import { Page } from '@/shared/ui/layout/Page';
import { DataTable } from '@/shared/ui/table/DataTable';
import { SearchBox } from '@/shared/ui/table/SearchBox';
import { Toolbar } from '@/shared/ui/table/Toolbar';
import { DropArea } from '@/widgets/files/DropArea';
import { UploadList } from '@/widgets/files/UploadList';
import { AddDocumentDialog } from './AddDocumentDialog';
import { DocumentDrawer } from './DocumentDrawer';
import { useDocumentColumns } from './useDocumentColumns';

export default function DocumentsPage() {
  const dispatch = useAppDispatch();
  const { name } = useUnit();
  const load = useUnitDocuments();
  const selection = useSelection();
  const uploads = useUploads((count) => {
    const message = plural(count, {
      1: 'Document uploaded successfully',
      other: '# documents uploaded successfully',
    });
    if (count > 0) dispatch(toastShown({ severity: 'success', message }));
  });
  const [isAdding, setIsAdding] = useState(false);
  const documents = useMemo(
    () =>
      load.data
        ?.slice()
        .sort((a, b) => (timeOf(b.uploadedDate) ?? 0) - (timeOf(a.uploadedDate) ?? 0)),
    [load.data],
  );
  const columns = useDocumentColumns(documents?.length ?? 0);
  const selected = deriveRecord(
    load,
    documents?.find(({ identifier }) => identifier === selection.id),
  );

  function upload(files: File[], title?: string) {
    uploads.add(files);
    void uploads.start({ title });
  }

  return (
    <Page
      title={t`Documents`}
      description={t`Shared by everyone in ${name}. Drop files on the list to add them.`}
      action={
        <Button variant="contained" startIcon={<Add />} onClick={() => setIsAdding(true)}>
          <Trans>Add document</Trans>
        </Button>
      }
    >
      <DropArea onFiles={(files) => upload(files)}>
        <Stack spacing={2}>
          <MissingSelection load={selected}>
            <Trans>That document has been deleted.</Trans>
          </MissingSelection>
          <UploadList uploads={uploads} />
          <Toolbar>
            <SearchBox label={t`Search documents`} />
          </Toolbar>
          <LoadBoundary
            load={{ ...load, data: documents }}
            errorTitle={t`Could not load documents`}
            skeleton={<TableSkeleton />}
            empty={
              <EmptyState
                icon={FolderOutlined}
                title={t`No documents`}
                hint={t`Drop files here, or choose Add document.`}
              />
            }
          >
            {(rows) => (
              <DataTable
                label={t`Documents`}
                rows={rows}
                columns={columns}
                pageSize={15}
                loading={load.loading}
                getRowId={(row) => row.identifier}
                onOpen={(row) => selection.open(row.identifier)}
              />
            )}
          </LoadBoundary>
        </Stack>
      </DropArea>
      {isAdding && <AddDocumentDialog onUpload={upload} onClose={() => setIsAdding(false)} />}
      {selected.data && (
        <DocumentDrawer
          key={selected.data.identifier}
          document={selected.data}
          onClose={selection.close}
        />
      )}
    </Page>
  );
}
