import { t } from '@lingui/core/macro';
import { Box } from '@mui/material';
import { useEffect, useRef, useState, type SyntheticEvent } from 'react';
import ReactPlayer from 'react-player';
import { mediaSource } from '@/domain/links';
import type { Chapter } from '@/resources/course/course';
import { ErrorNotice } from '@/shared/ui/feedback/ErrorNotice';

/** Blocked embedded players fire no error, so no event for this long counts as a failure. */
const PATIENCE_MS = 30_000;

type VideoEvent = SyntheticEvent<HTMLVideoElement>;

interface Props {
  chapter: Chapter;
  /** In seconds. Read when the video is ready. */
  startAt: number;
  autoPlay: boolean;
  onProgress: (seconds: number, percent: number) => void;
}

export function ChapterVideo({ chapter, startAt, autoPlay, onProgress }: Props) {
  const source = mediaSource(chapter.courseVideo);
  const [status, setStatus] = useState<'loading' | 'ready' | 'failed'>('loading');
  // The player sets these on every render, so it has to be told what the learner chose.
  const [chosen, setChosen] = useState({ volume: 1, playbackRate: 1 });
  const lastReported = useRef(Math.floor(startAt));

  useEffect(() => {
    if (status !== 'loading') return;
    const timer = setTimeout(() => setStatus('failed'), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [status]);

  if (!source)
    return (
      <ErrorNotice
        severity="warning"
        title={t`This chapter has no video`}
        message={t`Choose another chapter.`}
      />
    );
  if (status === 'failed') {
    return (
      <ErrorNotice
        title={t`This video will not play`}
        message={t`Check your connection. If other chapters play, this video may have been moved.`}
        onRetry={() => setStatus('loading')}
      />
    );
  }

  function resume({ currentTarget: video }: VideoEvent) {
    // Vimeo's duration is still NaN here, and YouTube's may be 0. Both seek once they have loaded.
    if (startAt > 0 && startAt < (video.duration || Infinity)) video.currentTime = startAt;
    setStatus('ready');
  }

  function report({ currentTarget: { currentTime, duration, ended } }: VideoEvent) {
    const second = Math.floor(currentTime);
    if (status !== 'ready' || ended || !duration || second === lastReported.current) return;
    lastReported.current = second;
    onProgress(currentTime, (currentTime / duration) * 100);
  }

  const remember = ({ currentTarget: { volume, playbackRate } }: VideoEvent) =>
    setChosen({ volume, playbackRate });

  return (
    <Box
      sx={{ aspectRatio: '16 / 9', borderRadius: 1.25, overflow: 'hidden', bgcolor: 'brand.main' }}
    >
      <ReactPlayer
        {...chosen}
        src={source}
        autoPlay={autoPlay}
        controls
        playsInline
        preload="metadata"
        width="100%"
        height="100%"
        onLoadedMetadata={resume}
        onTimeUpdate={report}
        onEnded={({ currentTarget }) => onProgress(currentTarget.duration, 100)}
        onVolumeChange={remember}
        onRateChange={remember}
        onError={() => setStatus('failed')}
      />
    </Box>
  );
}
