import { msg } from '@lingui/core/macro';
import { Stack, Typography } from '@mui/material';
import { useMemo } from 'react';
import { formatDate, timeOf } from '@/domain/dates';
import { fileNameOf, titleOf, type StoredDocument } from '@/resources/document/document';
import { usePersonName } from '@/resources/orguser/usePersonName';
import type { Column } from '@/shared/ui/table/column';
import { Thumbnail } from './Thumbnail';

/** A thumbnail downloads its whole picture, so a unit with this many documents gets none. */
const TOO_MANY_FOR_THUMBNAILS = 50;

export function useDocumentColumns(count: number): Column<StoredDocument>[] {
  const nameOf = usePersonName();
  const showsPictures = count < TOO_MANY_FOR_THUMBNAILS;
  return useMemo(
    () => [
      {
        id: 'title',
        header: msg`Title`,
        text: titleOf,
        render: (document) => (
          <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center', minWidth: 0 }}>
            <Thumbnail document={document} showsPicture={showsPictures} />
            <Typography variant="subtitle1" noWrap>
              {titleOf(document)}
            </Typography>
          </Stack>
        ),
        flex: 2,
      },
      { id: 'name', header: msg`Name`, text: fileNameOf, flex: 2, secondary: true },
      {
        id: 'uploadedBy',
        header: msg`Uploaded by`,
        text: (document) => nameOf(document.uploadedBy),
        secondary: true,
      },
      {
        id: 'uploaded',
        header: msg`Uploaded`,
        text: (document) => formatDate(document.uploadedDate),
        sortValue: (document) => timeOf(document.uploadedDate),
        width: 130,
      },
    ],
    [nameOf, showsPictures],
  );
}
