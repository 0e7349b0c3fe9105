import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import {
  Alert,
  Button,
  FormControlLabel,
  Radio,
  RadioGroup,
  Stack,
  Typography,
} from '@mui/material';
import { useEffect, useId, useRef, useState } from 'react';
import { translate } from '@/domain/i18n';
import { useUnsavedWork } from '@/shared/form/unsavedWork';
import { Panel } from '@/shared/ui/layout/Panel';
import { QUESTIONS, type Answers } from './questions';

const WARNING_MS = 5_000;

export function QuizForm({ onSubmit }: { onSubmit: (answers: Answers) => void }) {
  const [answers, setAnswers] = useState<Answers>(() => QUESTIONS.map(() => undefined));
  const [index, setIndex] = useState(0);
  /** Counts refused submits, so that each one shows the warning for its full time. */
  const [warning, setWarning] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  const headingId = useId();
  useUnsavedWork(answers.some((answer) => answer !== undefined));

  useEffect(() => {
    if (!warning) return;
    const timer = setTimeout(() => setWarning(0), WARNING_MS);
    return () => clearTimeout(timer);
  }, [warning]);

  function show(question: number) {
    setIndex(question);
    heading.current?.focus();
  }

  const question = QUESTIONS[index];
  const isLast = index === QUESTIONS.length - 1;
  const firstUnanswered = answers.indexOf(undefined);
  const submit = () => (firstUnanswered < 0 ? onSubmit(answers) : setWarning(warning + 1));

  return (
    <Panel>
      <Stack spacing={2.5}>
        <Stack
          role="group"
          aria-label={t`Questions`}
          direction="row"
          sx={{ gap: { xs: 0.5, sm: 0.75 }, flexWrap: 'wrap' }}
        >
          {answers.map((answer, position) => (
            <Button
              key={position}
              variant={answer === undefined ? 'outlined' : 'contained'}
              aria-label={
                answer === undefined
                  ? t`Question ${{ number: position + 1 }}, unanswered`
                  : t`Question ${{ number: position + 1 }}, answered`
              }
              aria-current={position === index && 'step'}
              onClick={() => show(position)}
              sx={{
                minWidth: 0,
                width: 32,
                height: 32,
                p: 0,
                outline: position === index ? 2 : 0,
                outlineColor: 'secondary.main',
                outlineOffset: 1,
              }}
            >
              {position + 1}
            </Button>
          ))}
        </Stack>
        <div>
          <Typography variant="body2" color="textSecondary">
            {t`Question ${{ number: index + 1 }} of ${{ total: QUESTIONS.length }}`}
          </Typography>
          <Typography id={headingId} ref={heading} tabIndex={-1} variant="h2">
            {question && translate(question.text)}
          </Typography>
        </div>
        <RadioGroup
          key={index}
          aria-labelledby={headingId}
          value={answers[index] ?? ''}
          onChange={(_, value) =>
            setAnswers(answers.map((old, at) => (at === index ? Number(value) : old)))
          }
          sx={{ gap: 1 }}
        >
          {question?.options.map((option, value) => (
            <FormControlLabel
              key={value}
              value={value}
              label={translate(option)}
              control={<Radio size="small" />}
              sx={{
                m: 0,
                p: 0.5,
                border: 1,
                borderRadius: 1,
                borderColor: answers[index] === value ? 'primary.main' : 'divider',
              }}
            />
          ))}
        </RadioGroup>
        {warning > 0 && (
          <Alert severity="error">
            <Trans>Please attempt all questions</Trans>
          </Alert>
        )}
        <Stack direction="row" sx={{ gap: 1, flexWrap: 'wrap', justifyContent: 'flex-end' }}>
          {firstUnanswered >= 0 && firstUnanswered < index && (
            <Button onClick={() => show(firstUnanswered)} sx={{ mr: 'auto' }}>
              <Trans>
                Go to unanswered question {ph({ firstUnanswered: firstUnanswered + 1 })}
              </Trans>
            </Button>
          )}
          <Button variant="outlined" disabled={index === 0} onClick={() => show(index - 1)}>
            <Trans>Back</Trans>
          </Button>
          <Button variant="contained" onClick={isLast ? submit : () => show(index + 1)}>
            {isLast ? t`Submit` : t`Next`}
          </Button>
        </Stack>
      </Stack>
    </Panel>
  );
}
