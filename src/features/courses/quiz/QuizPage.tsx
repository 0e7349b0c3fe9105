import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useParams } from 'react-router-dom';
import { useCourse } from '@/resources/course/courseSlice';
import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/layout/Page';
import { RecordPage } from '@/shared/ui/layout/RecordPage';
import { useProgress } from '../progress';
import { QUESTIONS, scoreOf, type Answers } from './questions';
import { QuizForm } from './QuizForm';
import { QuizResult } from './QuizResult';

function Quiz({ courseId }: { courseId: string }) {
  const { paths } = useUnit();
  const progress = useProgress();
  const [submitted, setSubmitted] = useState<Answers>();

  function submit(answers: Answers) {
    setSubmitted(answers);
    progress.update(courseId, (before) => ({
      ...before,
      bestScore: Math.max(before.bestScore ?? 0, scoreOf(answers)),
    }));
  }

  return (
    <Page
      title={t`Quiz`}
      description={t`${{ count: QUESTIONS.length }} questions on running a small business. There is no time limit.`}
      back={{ to: paths.course(courseId), label: t`Back to the course` }}
      narrow
    >
      {submitted ? (
        <QuizResult answers={submitted} onRetry={() => setSubmitted(undefined)} />
      ) : (
        <QuizForm onSubmit={submit} />
      )}
    </Page>
  );
}

export default function QuizPage() {
  const courseId = useParams().id ?? '';
  const course = useCourse(courseId);
  const back = { to: useUnit().paths.courses, label: t`Courses` };
  return (
    <RecordPage load={course} kind={t`Quiz`} missing={t`No course details found`} back={back}>
      {() => <Quiz courseId={courseId} />}
    </RecordPage>
  );
}
