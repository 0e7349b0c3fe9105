import DownloadOutlined from '@mui/icons-material/DownloadOutlined';
import type { ReactNode } from 'react';
import { useAppDispatch } from '@/shared/store/hooks';
import { ActionButton } from '@/shared/ui/ActionButton';
import { FileCard } from './FileCard';
import { downloadFile } from './fileTransfers';
import { fileNameOfKey, keyOfAddress } from './storageKey';

interface Props {
  /** As a request's `dpr` or `pitchVideo` holds it. */
  address: string;
  downloadLabel?: string;
  /** More buttons, after Download. */
  children?: ReactNode;
}

export function StoredFile({ address, downloadLabel = 'Download', children }: Props) {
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
