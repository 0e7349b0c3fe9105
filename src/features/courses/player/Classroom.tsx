import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import PlayCircleOutlined from '@mui/icons-material/PlayCircleOutlined';
import { Alert, Button, Paper, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { Chapter } from '@/resources/course/course';
import { useUnit } from '@/session/useUnit';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { Section } from '@/shared/ui/layout/Section';
import { TwoColumns } from '@/shared/ui/layout/TwoColumns';
import { afterWatching, MILESTONES, useProgress, type CourseProgress } from '../progress';
import { ProgressBar } from '../ProgressBar';
import { ChapterList } from './ChapterList';
import { ChapterVideo } from './ChapterVideo';

/** The chapter that the learner was last in, or the next one if they watched it to the end. */
function whereToResume(
  chapters: Chapter[],
  { lastChapterId = '', chapters: positions }: CourseProgress,
) {
  const last = chapters.findIndex(({ identifier }) => identifier === lastChapterId);
  const { seconds, milestone } = positions[lastChapterId] ?? {};
  const hasEnded = milestone === MILESTONES.ended && seconds === 0;
  return (chapters[hasEnded ? last + 1 : last] ?? chapters[0])?.identifier;
}

export function Classroom({ courseId, chapters }: { courseId: string; chapters: Chapter[] }) {
  const { paths } = useUnit();
  const [params, changeParams] = useQueryParams();
  const store = useProgress();
  const chapterIds = chapters.map(({ identifier }) => identifier);
  const progress = { ...store.of(courseId), chapterIds };
  const [resumedId] = useState(() => whereToResume(chapters, progress));
  const [hasChosen, setHasChosen] = useState(false);
  const [endedId, setEndedId] = useState<string>();

  const index = Math.max(0, chapterIds.indexOf(params.get('chapter') ?? resumedId ?? ''));
  const [current, next] = [chapters[index], chapters[index + 1]];
  if (!current) {
    return (
      <EmptyState
        icon={PlayCircleOutlined}
        title={t`No existing course chapters`}
        hint={t`This course is still being prepared.`}
      />
    );
  }

  const { identifier } = current;

  function choose(chapter: Chapter) {
    setHasChosen(true);
    setEndedId(undefined);
    changeParams({ chapter: chapter.identifier });
  }

  function watched(seconds: number, percent: number) {
    store.update(courseId, (before) => ({
      ...afterWatching(before, identifier, seconds, percent),
      chapterIds,
    }));
    setEndedId(percent >= MILESTONES.ended ? identifier : undefined);
  }

  const quiz = (variant: 'contained' | 'outlined') => (
    <Button variant={variant} component={Link} to={paths.quiz(courseId)}>
      <Trans>Take the quiz</Trans>
    </Button>
  );
  const nextAction = next ? (
    <Button variant="contained" onClick={() => choose(next)}>
      <Trans>Next chapter</Trans>
    </Button>
  ) : (
    quiz('contained')
  );

  return (
    <TwoColumns widths={['1fr', '320px']}>
      <Stack spacing={2}>
        <ChapterVideo
          key={identifier}
          chapter={current}
          startAt={progress.chapters[identifier]?.seconds ?? 0}
          autoPlay={hasChosen}
          onProgress={watched}
        />
        {endedId === identifier && (
          <Alert severity="success" action={nextAction} sx={{ alignItems: 'center' }}>
            {next
              ? t`Chapter done. Up next: ${{ title: next.title ?? '' }}`
              : t`That was the last chapter.`}
          </Alert>
        )}
        <Section title={current.title || t`Untitled`} level={2}>
          <Typography color="textSecondary" sx={{ whiteSpace: 'pre-wrap' }}>
            {current.summary}
          </Typography>
        </Section>
      </Stack>
      <Paper sx={{ p: 2 }}>
        <Section title={t`Chapters`} level={2}>
          <ProgressBar progress={progress} />
          <ChapterList
            chapters={chapters}
            current={current}
            progress={progress}
            onChoose={choose}
          />
          {quiz('outlined')}
        </Section>
      </Paper>
    </TwoColumns>
  );
}
