import { Stack, Typography } from '@mui/material';
import { useId, type ReactNode } from 'react';

interface Props {
  title: string;
  action?: ReactNode;
  /** 2 directly under a page's title; 3 in a drawer or a wizard step. */
  level?: 2 | 3;
  children: ReactNode;
}

/** A titled part of a page or drawer. */
export function Section({ title, action, level = 3, children }: Props) {
  const id = useId();
  return (
    <Stack component="section" aria-labelledby={id} spacing={1.5}>
      <Stack direction="row" sx={{ alignItems: 'center', justifyContent: 'space-between', gap: 1 }}>
        <Typography id={id} variant={`h${level}`}>
          {title}
        </Typography>
        {action}
      </Stack>
      {children}
    </Stack>
  );
}
