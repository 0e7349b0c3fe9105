import { LinearProgress, Typography } from '@mui/material';
import { countOf } from '@/domain/numbers';
import { isDone, type CourseProgress } from './progress';
import { QUESTIONS } from './quiz/questions';

export function ProgressBar({ progress }: { progress: CourseProgress }) {
  const { chapterIds, bestScore } = progress;
  const done = chapterIds.filter((id) => isDone(progress, id)).length;
  const watched =
    chapterIds.length > 0
      ? `${done} of ${countOf(chapterIds.length, 'chapter')} done`
      : 'Not started';
  return (
    <div>
      <LinearProgress
        variant="determinate"
        aria-label="Course progress"
        value={chapterIds.length > 0 ? (done / chapterIds.length) * 100 : 0}
        color={done > 0 && done === chapterIds.length ? 'success' : 'primary'}
      />
      <Typography variant="body2" color="textSecondary" sx={{ mt: 0.75 }}>
        {watched}
        {bestScore !== undefined && ` · Quiz ${bestScore}/${QUESTIONS.length}`}
      </Typography>
    </div>
  );
}
