import { t } from '@lingui/core/macro';
import { Button } from '@mui/material';
import { lazy, Suspense } from 'react';
import { useParams } from 'react-router-dom';
import { useChapters } from '@/resources/course/chapterSlice';
import { inOrder } from '@/resources/course/course';
import { useCourse } from '@/resources/course/courseSlice';
import { useCan } from '@/session/usePermissions';
import { useUnit } from '@/session/useUnit';
import { useQueryParams } from '@/shared/paths/useQueryParams';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { CardsSkeleton } from '@/shared/ui/feedback/Skeletons';
import { Page } from '@/shared/ui/layout/Page';
import { RecordPage } from '@/shared/ui/layout/RecordPage';
import { Classroom } from './player/Classroom';

const ChapterAdmin = lazy(() => import('./chapters/ChapterAdmin'));

export default function CoursePage() {
  const courseId = useParams().id ?? '';
  const course = useCourse(courseId);
  const chapters = useChapters(courseId);
  const canCurate = useCan()('CurateContent');
  const [params, changeParams] = useQueryParams();
  const isPreview = params.get('preview') === 'true';
  const View = canCurate && !isPreview ? ChapterAdmin : Classroom;
  const back = { to: useUnit().paths.courses, label: t`Courses` };

  const switchView = canCurate && (
    <Button variant="outlined" onClick={() => changeParams({ preview: isPreview ? null : 'true' })}>
      {isPreview ? t`Edit chapters` : t`Preview as a learner`}
    </Button>
  );

  return (
    <RecordPage load={course} kind={t`Course`} missing={t`No course details found`} back={back}>
      {({ title, summary }) => (
        <Page title={title || t`Untitled`} description={summary} back={back} action={switchView}>
          <LoadBoundary
            load={chapters}
            errorTitle={t`Could not load chapters`}
            skeleton={<CardsSkeleton />}
          >
            {(list) => (
              <Suspense fallback={<CardsSkeleton />}>
                <View courseId={courseId} chapters={inOrder(list)} />
              </Suspense>
            )}
          </LoadBoundary>
        </Page>
      )}
    </RecordPage>
  );
}
