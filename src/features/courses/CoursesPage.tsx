import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import SchoolOutlined from '@mui/icons-material/SchoolOutlined';
import { Box } from '@mui/material';
import { useCallback } from 'react';
import { useChapters } from '@/resources/course/chapterSlice';
import { COURSE_CATEGORIES } from '@/resources/course/course';
import { deleteCourse, useCourses } from '@/resources/course/courseSlice';
import type { Post } from '@/resources/post/post';
import { usePosts } from '@/resources/post/usePosts';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { useAppDispatch } from '@/shared/store/hooks';
import { AddButton } from '@/shared/ui/buttons/AddButton';
import { RowActions } from '@/shared/ui/buttons/RowActions';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { CardsSkeleton } from '@/shared/ui/feedback/Skeletons';
import { CardGrid } from '@/shared/ui/layout/CardGrid';
import { Page } from '@/shared/ui/layout/Page';
import { Section } from '@/shared/ui/layout/Section';
import { ChoiceChips } from '@/shared/ui/pickers/ChoiceChips';
import { labelOf } from '@/shared/ui/pickers/option';
import { PostAccordion } from '@/widgets/posts/PostAccordion';
import { PostFeed } from '@/widgets/posts/PostFeed';
import { CourseCard } from './CourseCard';
import { useProgress, type CourseProgress } from './progress';
import { ProgressBar } from './ProgressBar';

function Reading({ category }: { category: string }) {
  const matches = useCallback((post: Post) => !category || post.category === category, [category]);
  const load = usePosts({ type: 'course' }, { matches });
  if (load.data?.length === 0) return null;
  return (
    <Section title={t`Short reads`} level={2}>
      <PostFeed load={load} errorTitle={t`Could not load short reads`} empty={null}>
        {(posts) => <PostAccordion posts={posts} />}
      </PostFeed>
    </Section>
  );
}

/**
 * Progress against the current chapters, as on the course page. Only started courses fetch them.
 */
function StartedProgress({ courseId, progress }: { courseId: string; progress: CourseProgress }) {
  const chapterIds = useChapters(courseId).data?.map(({ identifier }) => identifier);
  return <ProgressBar progress={{ ...progress, chapterIds: chapterIds ?? progress.chapterIds }} />;
}

function CardProgress({ courseId }: { courseId: string }) {
  const progress = useProgress().of(courseId);
  if (progress.chapterIds.length === 0) return <ProgressBar progress={progress} />;
  return <StartedProgress courseId={courseId} progress={progress} />;
}

export default function CoursesPage() {
  const dispatch = useAppDispatch();
  const { paths } = useUnit();
  const canCurate = useCan()('CreateCourse');
  const [params, changeParams] = useQueryParams();
  const category = params.get('category') ?? '';
  const load = useCourses(category || undefined);

  return (
    <Page
      title={t`Courses`}
      description={t`Short video courses on running a business, each ending in a quiz.`}
      action={
        canCurate && (
          <AddButton to={paths.newCourse}>
            <Trans>Add a course</Trans>
          </AddButton>
        )
      }
    >
      <ChoiceChips
        label={t`Category`}
        allLabel={t`All`}
        options={COURSE_CATEGORIES}
        value={category}
        onChange={(next) => changeParams({ category: next })}
      />
      <Section title={labelOf(COURSE_CATEGORIES, category) || t`All courses`} level={2}>
        <LoadBoundary
          load={load}
          errorTitle={t`Could not load courses`}
          skeleton={<CardsSkeleton />}
          empty={
            <EmptyState
              icon={SchoolOutlined}
              title={t`No courses found`}
              hint={category ? t`Try another category.` : t`None has been published yet.`}
            />
          }
        >
          {(courses) => (
            <CardGrid>
              {courses.map(({ identifier, ...course }) => (
                <CourseCard key={identifier} course={course} to={paths.course(identifier)}>
                  {canCurate ? (
                    <Box sx={{ alignSelf: 'flex-end', m: -1 }}>
                      <RowActions
                        name={course.title || t`Untitled`}
                        edit={paths.course(identifier)}
                        onDelete={() => dispatch(deleteCourse(identifier)).unwrap()}
                      />
                    </Box>
                  ) : (
                    <CardProgress courseId={identifier} />
                  )}
                </CourseCard>
              ))}
            </CardGrid>
          )}
        </LoadBoundary>
      </Section>
      <Reading category={category} />
    </Page>
  );
}
