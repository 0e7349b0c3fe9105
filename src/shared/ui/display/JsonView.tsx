import { Paper } from '@mui/material';

/** Shows raw JSON. Only for the configuration and the org plan, which users know as JSON. */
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
