import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import ChevronRight from '@mui/icons-material/ChevronRight';
import { Link as TextLink, Paper, Typography } from '@mui/material';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Load } from '@/shared/store/load';
import { LoadBoundary } from '@/shared/ui/feedback/LoadBoundary';
import { TextSkeleton } from '@/shared/ui/feedback/Skeletons';

interface Props<Data> {
  title: string;
  /** The list behind the figure. */
  to: string;
  load: Load<Data>;
  children: (data: Data) => ReactNode;
}

/** One live figure. It loads, and fails, by itself. */
export function Figure<Data>({ title, to, load, children }: Props<Data>) {
  const id = useId();
  return (
    <Paper component="section" aria-labelledby={id} sx={{ p: 2.5, minWidth: 0 }}>
      <Typography id={id} variant="subtitle1" component="h2" sx={{ mb: 1 }}>
        <TextLink
          component={Link}
          to={to}
          color="textSecondary"
          underline="hover"
          sx={{
            display: 'flex',
            alignItems: 'center',
            justifyContent: 'space-between',
            minHeight: 24,
          }}
        >
          {title}
          <ChevronRight fontSize="small" />
        </TextLink>
      </Typography>
      <LoadBoundary
        load={load}
        errorTitle={t`Could not load this figure`}
        skeleton={<TextSkeleton lines={2} />}
      >
        {(data) => (
          <div>
            {children(data)}
            {load.partial && !load.error && (
              <Detail>
                <Trans>Still counting. This is only a part so far.</Trans>
              </Detail>
            )}
          </div>
        )}
      </LoadBoundary>
    </Paper>
  );
}

/** The figure itself, and the few words that say what it counts. */
export function Amount({ figure, children }: { figure: string; children?: ReactNode }) {
  return (
    <Typography color="textSecondary" sx={{ mb: 0.5 }}>
      <Typography component="span" variant="h1" color="textPrimary" sx={{ mr: 0.5 }}>
        {figure}
      </Typography>{' '}
      {children}
    </Typography>
  );
}

export function Detail({ children }: { children: ReactNode }) {
  return (
    <Typography variant="body2" color="textSecondary">
      {children}
    </Typography>
  );
}
