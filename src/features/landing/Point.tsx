import { Typography } from '@mui/material';
import { translate, type Translatable } from '@/domain/i18n';

export interface PointProps {
  title: Translatable;
  text: Translatable;
}

/** The heading and line of one step, offering or tool. */
export function Point({ title, text }: PointProps) {
  return (
    <div>
      <Typography variant="h3" sx={{ fontSize: '1.0625rem' }}>
        {translate(title)}
      </Typography>
      <Typography color="textSecondary" sx={{ mt: 0.75, fontSize: '0.9375rem' }}>
        {translate(text)}
      </Typography>
    </div>
  );
}
