import { t } from '@lingui/core/macro';
import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import type { ReactNode } from 'react';
import { downloadFile } from '@/resources/document/fileTransfers';
import { fileNameOfKey, keyOfAddress } from '@/resources/document/storageKey';
import { useAppDispatch } from '@/shared/store/hooks';
import { ActionButton } from '@/shared/ui/buttons/ActionButton';
import { FileCard } from './FileCard';

interface Props {
  /** The file's URL, as stored in a request's `dpr` or `pitchVideo`. */
  address: string;
  downloadLabel?: string;
  /** More buttons, after Download. */
  children?: ReactNode;
}

export function StoredFile({ address, downloadLabel = t`Download`, children }: Props) {
  const dispatch = useAppDispatch();
  const key = keyOfAddress(address);
  const name = fileNameOfKey(key);
  return (
    <FileCard name={name}>
      <ActionButton
        variant="outlined"
        size="small"
        startIcon={<DownloadOutlined />}
        onClick={() => dispatch(downloadFile({ key, name }))}
      >
        {downloadLabel}
      </ActionButton>
      {children}
    </FileCard>
  );
}
