import { msg, t } from '@lingui/core/macro';
import { Box, Skeleton } from '@mui/material';
import { useEffect, useState } from 'react';
import { translate } from '@/domain/i18n';
import { signDownload } from '@/resources/document/fileTransfers';
import { keyOfAddress } from '@/resources/document/storageKey';
import { toFailure } from '@/shared/http/failure';
import { useRetryWithOthers } from '@/shared/store/failedLoads';
import { useAppDispatch } from '@/shared/store/hooks';
import { createRead } from '@/shared/store/thunks';
import { ErrorNotice } from '@/shared/ui/feedback/ErrorNotice';

const signVideo = createRead('document/signVideo', (key: string, { api }) =>
  signDownload(api, key),
);

const UNPLAYABLE = msg`Its link may have expired, or this browser may not play its format.`;
const FRAME = { width: '100%', height: 'auto', aspectRatio: '16 / 9', borderRadius: 1 };

interface Props {
  /** The video's URL, as stored in a request's `pitchVideo`. */
  address: string;
  label: string;
}

/** Signs the URL once and keeps it out of the store, where a refetch would restart the video. */
function Player({ address, label, onRetry }: Props & { onRetry: () => void }) {
  const dispatch = useAppDispatch();
  const [{ src, problem }, setState] = useState<{ src?: string; problem?: string }>({});

  useEffect(() => {
    dispatch(signVideo(keyOfAddress(address)))
      .unwrap()
      .then(
        (signed) => setState({ src: signed }),
        (error: unknown) => setState({ problem: toFailure(error).message }),
      );
  }, [dispatch, address]);
  useRetryWithOthers(problem !== undefined, onRetry);

  if (problem) {
    return <ErrorNotice title={t`Could not play the video`} message={problem} onRetry={onRetry} />;
  }
  if (!src) return <Skeleton variant="rounded" sx={FRAME} />;
  return (
    <Box
      component="video"
      src={src}
      aria-label={label}
      controls
      playsInline
      preload="metadata"
      onError={() => setState({ problem: translate(UNPLAYABLE) })}
      sx={{ ...FRAME, bgcolor: 'common.black' }}
    />
  );
}

export function StoredVideo(props: Props) {
  const [attempt, setAttempt] = useState(0);
  const retry = () => setAttempt(attempt + 1);
  return <Player key={`${attempt} ${props.address}`} {...props} onRetry={retry} />;
}
