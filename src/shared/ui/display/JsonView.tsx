import { Paper } from '@mui/material';

/** For the two things that really are JSON to their readers: configuration and the org plan. */
export function JsonView({ value }: { value: unknown }) {
  return (
    <Paper
      component="pre"
      sx={{ m: 0, p: 2, fontSize: '0.8125rem', whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}
    >
      {JSON.stringify(value, null, 2)}
    </Paper>
  );
}
