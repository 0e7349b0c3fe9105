import { Button, Chip, Stack, Typography } from '@mui/material';
import { useEffect, useRef } from 'react';
import { Panel } from '@/shared/ui/layout/Panel';
import { QUESTIONS, scoreOf, type Answers } from './questions';

export function QuizResult({ answers, onRetry }: { answers: Answers; onRetry: () => void }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  return (
    <Stack spacing={1.5}>
      <Panel
        sx={{ display: 'flex', gap: 2, alignItems: 'center', justifyContent: 'space-between' }}
      >
        <Typography ref={heading} tabIndex={-1} variant="h2">
          You scored {scoreOf(answers)} out of {QUESTIONS.length}
        </Typography>
        <Button variant="contained" onClick={onRetry}>
          Try again
        </Button>
      </Panel>
      {QUESTIONS.map(({ id, text, options, correct, explanation }, index) => {
        const isRight = answers[index] === correct;
        return (
          <Panel key={id}>
            <Stack direction="row" spacing={2} sx={{ mb: 1, justifyContent: 'space-between' }}>
              <Typography variant="h3">
                {index + 1}. {text}
              </Typography>
              <Chip
                label={isRight ? 'Right' : 'Wrong'}
                color={isRight ? 'success' : 'error'}
                sx={{ flexShrink: 0 }}
              />
            </Stack>
            {!isRight && <Typography>You chose: {options[answers[index] ?? -1]}</Typography>}
            <Typography>
              Right answer: <strong>{options[correct]}</strong>
            </Typography>
            <Typography color="textSecondary">{explanation}</Typography>
          </Panel>
        );
      })}
    </Stack>
  );
}
