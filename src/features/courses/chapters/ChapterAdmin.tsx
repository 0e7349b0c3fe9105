import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import Add from '@mui/icons-material/Add';
import ArrowDownward from '@mui/icons-material/ArrowDownward';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import PlayCircleOutlined from '@mui/icons-material/PlayCircleOutlined';
import { Box, Button, IconButton, Paper, Stack, Typography } from '@mui/material';
import { useState } from 'react';
import { deleteChapter, reorderChapters } from '@/resources/course/chapterSlice';
import type { Chapter } from '@/resources/course/course';
import { useAction } from '@/shared/hooks/useAction';
import { useAppDispatch } from '@/shared/store/hooks';
import { RowActions } from '@/shared/ui/buttons/RowActions';
import { Cover } from '@/shared/ui/display/Cover';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { Section } from '@/shared/ui/layout/Section';
import { ChapterDialog } from './ChapterDialog';

const MOVES = [
  { by: -1, label: (name: string) => t`Move ${name} up`, icon: ArrowUpward },
  { by: 1, label: (name: string) => t`Move ${name} down`, icon: ArrowDownward },
];

export default function ChapterAdmin({
  courseId,
  chapters,
}: {
  courseId: string;
  chapters: Chapter[];
}) {
  const dispatch = useAppDispatch();
  const [editing, setEditing] = useState<{ chapter?: Chapter }>();

  const move = useAction((chapter: Chapter, to: number) => {
    const order = chapters.filter((other) => other !== chapter);
    order.splice(to, 0, chapter);
    return dispatch(reorderChapters(order));
  });

  const add = (
    <Button variant="contained" startIcon={<Add />} onClick={() => setEditing({})}>
      <Trans>Add chapter</Trans>
    </Button>
  );

  return (
    <Section title={t`Chapters`} level={2} action={add}>
      {chapters.length === 0 && (
        <EmptyState
          icon={PlayCircleOutlined}
          title={t`No existing course chapters`}
          hint={t`Add the first one, with the address of its video.`}
        />
      )}
      {chapters.map((chapter, index) => {
        const name = chapter.title || t`Untitled`;
        return (
          <Paper
            key={chapter.identifier}
            component="article"
            sx={{ p: 1.5, display: 'flex', flexWrap: 'wrap', gap: 2, alignItems: 'center' }}
          >
            <Cover
              image={chapter.featuredImage}
              icon={PlayCircleOutlined}
              sx={{ width: 80, height: 56, borderRadius: 1 }}
            />
            <Box sx={{ flex: '1 1 160px', minWidth: 0 }}>
              <Typography variant="h3">
                {index + 1}. {name}
              </Typography>
              <Typography color="textSecondary">{chapter.summary}</Typography>
              <Typography variant="caption" component="p" color="textSecondary" noWrap>
                {chapter.courseVideo || t`No video`}
              </Typography>
            </Box>
            <Stack direction="row" sx={{ ml: 'auto' }}>
              {MOVES.map((step) => (
                <IconButton
                  key={step.by}
                  aria-label={step.label(name)}
                  disabled={!chapters[index + step.by]}
                  onClick={() => move.run(chapter, index + step.by)}
                >
                  <step.icon fontSize="small" />
                </IconButton>
              ))}
              <RowActions
                name={name}
                edit={() => setEditing({ chapter })}
                onDelete={() => dispatch(deleteChapter(chapter.identifier)).unwrap()}
              />
            </Stack>
          </Paper>
        );
      })}
      {editing && (
        <ChapterDialog
          chapter={editing.chapter}
          courseId={courseId}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Section>
  );
}
