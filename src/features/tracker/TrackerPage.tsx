import { Breadcrumbs, Button, Link as TextLink, Stack, Typography } from '@mui/material';
import { memo, type ComponentProps } from 'react';
import { Link } from 'react-router-dom';
import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/layout/Page';

interface Props extends ComponentProps<typeof Page> {
  section: 'Tickets' | 'Projects' | 'Sprints';
  /** The project or sprint that the page is about. */
  crumb?: string;
}

const TrackerMenu = memo(function TrackerMenu({
  section,
  crumb,
}: Pick<Props, 'section' | 'crumb'>) {
  const { paths } = useUnit();
  const sections = { Tickets: paths.tracker, Projects: paths.projects, Sprints: paths.sprints };

  return (
    <Stack
      direction="row"
      sx={{ gap: 1, flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between' }}
    >
      <Stack component="nav" aria-label="Issue tracker" direction="row" spacing={0.5}>
        {Object.entries(sections).map(([label, to]) => (
          <Button
            key={label}
            component={Link}
            to={to}
            size="small"
            aria-current={label === section ? 'page' : undefined}
            sx={{
              px: 1.5,
              color: 'text.secondary',
              '&[aria-current]': { color: 'text.primary', bgcolor: 'action.selected' },
            }}
          >
            {label}
          </Button>
        ))}
      </Stack>
      {crumb && (
        <Breadcrumbs aria-label="Breadcrumb" sx={{ typography: 'body2' }}>
          <TextLink component={Link} to={sections[section]} color="inherit">
            {section}
          </TextLink>
          <Typography variant="body2" color="textPrimary">
            {crumb}
          </Typography>
        </Breadcrumbs>
      )}
    </Stack>
  );
});

/** A page of the issue tracker, under the tracker's own menu. */
export function TrackerPage({ section, crumb, ...page }: Props) {
  return (
    <Stack
      spacing={2}
      sx={{ '& > *': { width: '100%', maxWidth: 1280 }, alignItems: 'center', mt: { md: -1.5 } }}
    >
      <TrackerMenu section={section} crumb={crumb} />
      <Page {...page} />
    </Stack>
  );
}
