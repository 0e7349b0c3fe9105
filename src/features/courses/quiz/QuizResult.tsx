import { ph, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button, Chip, Stack, Typography } from '@mui/material';
import { useEffect, useRef } from 'react';
import { translate } from '@/domain/i18n';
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
          <Trans>
            You scored {ph({ name: scoreOf(answers) })} out of {ph({ count: QUESTIONS.length })}
          </Trans>
        </Typography>
        <Button variant="contained" onClick={onRetry}>
          <Trans>Try again</Trans>
        </Button>
      </Panel>
      {QUESTIONS.map(({ id, text, options, correct, explanation }, index) => {
        const isRight = answers[index] === correct;
        return (
          <Panel key={id}>
            <Stack direction="row" spacing={2} sx={{ mb: 1, justifyContent: 'space-between' }}>
              <Typography variant="h3">
                {index + 1}. {translate(text)}
              </Typography>
              <Chip
                label={isRight ? t`Right` : t`Wrong`}
                color={isRight ? 'success' : 'error'}
                sx={{ flexShrink: 0 }}
              />
            </Stack>
            {!isRight && (
              <Typography>{t`You chose: ${{ answer: translate(options[answers[index] ?? -1] ?? '') }}`}</Typography>
            )}
            <Typography>
              <Trans>
                Right answer: <strong>{ph({ value: translate(options[correct]) })}</strong>
              </Trans>
            </Typography>
            <Typography color="textSecondary">{translate(explanation)}</Typography>
          </Panel>
        );
      })}
    </Stack>
  );
}
