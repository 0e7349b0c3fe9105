import { msg, t } from '@lingui/core/macro';
import { useLingui } from '@lingui/react';
import { Box, Breadcrumbs, Button, Link as TextLink, Stack, Typography } from '@mui/material';
import { memo, type ComponentProps } from 'react';
import { Link } from 'react-router-dom';
import { translate } from '@/domain/i18n';
import { useUnit } from '@/session/useUnit';
import { AfterContent } from '@/shared/ui/layout/AfterContent';
import { Page } from '@/shared/ui/layout/Page';

/** Each is keyed by its link in `UnitPaths`. */
const SECTIONS = { tracker: msg`Tickets`, projects: msg`Projects`, sprints: msg`Sprints` };

type Section = keyof typeof SECTIONS;

interface Props extends ComponentProps<typeof Page> {
  section: Section;
  /** The project or sprint that the page is about. */
  crumb?: string;
}

const TrackerMenu = memo(function TrackerMenu({
  section,
  crumb,
}: Pick<Props, 'section' | 'crumb'>) {
  const { paths } = useUnit();
  useLingui();

  return (
    <Stack
      direction="row"
      sx={{ gap: 1, flexWrap: 'wrap', alignItems: 'center', justifyContent: 'space-between' }}
    >
      <Stack
        component="nav"
        aria-label={t`Issue tracker`}
        direction="row"
        sx={{ gap: 0.5, flexWrap: 'wrap' }}
      >
        {(Object.keys(SECTIONS) as Section[]).map((id) => (
          <Button
            key={id}
            component={Link}
            to={paths[id]}
            size="small"
            aria-current={id === section ? 'page' : undefined}
            sx={{
              px: 1.5,
              color: 'text.secondary',
              '&[aria-current]': { color: 'text.primary', bgcolor: 'action.selected' },
            }}
          >
            {translate(SECTIONS[id])}
          </Button>
        ))}
      </Stack>
      {crumb && (
        <Breadcrumbs aria-label={t`Breadcrumb`} sx={{ typography: 'body2' }}>
          <TextLink component={Link} to={paths[section]} color="inherit">
            {translate(SECTIONS[section])}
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
      <Box sx={{ minHeight: 31 }}>
        <AfterContent>
          <TrackerMenu section={section} crumb={crumb} />
        </AfterContent>
      </Box>
      <Page {...page} />
    </Stack>
  );
}
