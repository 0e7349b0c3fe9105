import { t } from '@lingui/core/macro';
import SchoolOutlined from '@mui/icons-material/SchoolOutlined';
import { Box, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { COURSE_CATEGORIES, type Course } from '@/resources/course/course';
import { Cover } from '@/shared/ui/display/Cover';
import { lineClamp } from '@/shared/ui/display/lineClamp';
import { CardTitle, LinkCard } from '@/shared/ui/display/LinkCard';
import { labelOf } from '@/shared/ui/pickers/option';

interface Props {
  course: Omit<Course, 'identifier'>;
  /** Left out in a preview. */
  to?: string;
  /** The card's foot. */
  children?: ReactNode;
}

export function CourseCard({ course, to, children }: Props) {
  const title = course.title || t`Untitled`;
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
        <Box sx={{ flex: 1, pb: 1.5 }}>
          <Typography color="textSecondary" sx={lineClamp(3)}>
            {course.summary}
          </Typography>
        </Box>
        {children}
      </Stack>
    </LinkCard>
  );
}
