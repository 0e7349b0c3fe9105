import SchoolOutlined from '@mui/icons-material/SchoolOutlined';
import { Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { COURSE_CATEGORIES, type Course } from '@/resources/course/course';
import { Cover } from '@/shared/ui/Cover';
import { CardTitle, LinkCard } from '@/shared/ui/LinkCard';
import { labelOf } from '@/shared/ui/option';

const SUMMARY_LENGTH = 110;

/** Cuts between whole letters, so that no Devanagari syllable is split. */
function shortened(text: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  return letters.length > SUMMARY_LENGTH
    ? `${letters.slice(0, SUMMARY_LENGTH).join('').trimEnd()}…`
    : text;
}

interface Props {
  course: Omit<Course, 'identifier'>;
  /** Left out in a preview. */
  to?: string;
  /** The card's foot. */
  children?: ReactNode;
}

export function CourseCard({ course, to, children }: Props) {
  const title = course.title || 'Untitled';
  return (
    <LinkCard component="article" sx={{ flexDirection: 'column' }}>
      <Cover image={course.featuredImage} icon={SchoolOutlined} sx={{ height: 128 }} />
      <Stack spacing={0.5} sx={{ p: 2, flex: 1 }}>
        <Typography variant="caption" color="textSecondary">
          {labelOf(COURSE_CATEGORIES, course.category)}
        </Typography>
        {to ? (
          <CardTitle to={to}>{title}</CardTitle>
        ) : (
          <Typography variant="h3">{title}</Typography>
        )}
        <Typography color="textSecondary" sx={{ flex: 1, mb: 1.5 }}>
          {shortened(course.summary ?? '')}
        </Typography>
        {children}
      </Stack>
    </LinkCard>
  );
}
