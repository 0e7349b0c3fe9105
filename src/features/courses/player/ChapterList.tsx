import { t } from '@lingui/core/macro';
import CheckCircle from '@mui/icons-material/CheckCircle';
import PlayCircleOutlined from '@mui/icons-material/PlayCircleOutlined';
import { List, ListItem, ListItemButton, ListItemText } from '@mui/material';
import type { Chapter } from '@/resources/course/course';
import { Cover } from '@/shared/ui/display/Cover';
import { isDone, MILESTONES, type CourseProgress } from '../progress';

function stateOf(progress: CourseProgress, chapterId: string): string | undefined {
  const { seconds = 0, milestone = 0 } = progress.chapters[chapterId] ?? {};
  if (milestone >= MILESTONES.done) return t`Done`;
  if (milestone >= MILESTONES.almost) return t`Almost done`;
  return seconds > 0 ? t`Started` : undefined;
}

interface Props {
  chapters: Chapter[];
  current: Chapter;
  progress: CourseProgress;
  onChoose: (chapter: Chapter) => void;
}

export function ChapterList({ chapters, current, progress, onChoose }: Props) {
  return (
    <List disablePadding aria-label={t`Chapters`} sx={{ mx: -1 }}>
      {chapters.map((chapter, index) => (
        <ListItem key={chapter.identifier} disablePadding>
          <ListItemButton
            selected={chapter === current}
            aria-current={chapter === current}
            onClick={() => onChoose(chapter)}
            sx={{ px: 1, gap: 1.5, minHeight: 56 }}
          >
            <Cover
              image={chapter.featuredImage}
              icon={PlayCircleOutlined}
              sx={{ width: 52, height: 36, borderRadius: 0.75, flexShrink: 0 }}
            />
            <ListItemText
              primary={`${index + 1}. ${chapter.title || t`Untitled`}`}
              secondary={stateOf(progress, chapter.identifier)}
              sx={{ my: 0 }}
            />
            {isDone(progress, chapter.identifier) && (
              <CheckCircle fontSize="small" color="success" />
            )}
          </ListItemButton>
        </ListItem>
      ))}
    </List>
  );
}
