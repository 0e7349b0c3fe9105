import { plural, t } from '@lingui/core/macro';
import { LinearProgress, Typography } from '@mui/material';
import { isDone, type CourseProgress } from './progress';
import { QUESTIONS } from './quiz/questions';

export function ProgressBar({ progress }: { progress: CourseProgress }) {
  const { chapterIds, bestScore } = progress;
  const done = chapterIds.filter((id) => isDone(progress, id)).length;
  const watched =
    chapterIds.length > 0
      ? plural(chapterIds.length, {
          one: `${done} of # chapter done`,
          other: `${done} of # chapters done`,
        })
      : t`Not started`;
  return (
    <div>
      <LinearProgress
        variant="determinate"
        aria-label={t`Course progress`}
        value={chapterIds.length > 0 ? (done / chapterIds.length) * 100 : 0}
        color={done > 0 && done === chapterIds.length ? 'success' : 'primary'}
      />
      <Typography variant="body2" color="textSecondary" sx={{ mt: 0.75 }}>
        {watched}
        {bestScore !== undefined && ` · ${t`Quiz ${bestScore}/${{ total: QUESTIONS.length }}`}`}
      </Typography>
    </div>
  );
}
