import { Typography } from '@mui/material';

export interface PointProps {
  title: string;
  text: string;
}

/** The heading and line of one step, offering or tool. */
export function Point({ title, text }: PointProps) {
  return (
    <div>
      <Typography variant="h3" sx={{ fontSize: '1.0625rem' }}>
        {title}
      </Typography>
      <Typography color="textSecondary" sx={{ mt: 0.75, fontSize: '0.9375rem' }}>
        {text}
      </Typography>
    </div>
  );
}
