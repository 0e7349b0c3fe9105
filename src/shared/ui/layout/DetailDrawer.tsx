import { t } from '@lingui/core/macro';
import Close from '@mui/icons-material/Close';
import { Box, Drawer, IconButton, Stack, Typography } from '@mui/material';
import { createContext, use, useId, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';

interface Props {
  title: string;
  /** Chips and a line of context under the title. */
  summary?: ReactNode;
  /** Buttons that stay in view at the foot. */
  actions?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

const FooterContext = createContext<HTMLElement | null | undefined>(undefined);

/** Portals buttons into the drawer's footer, for buttons that need the state of a form inside. On a page they stay in place. */
export function DrawerActions({ children }: { children: ReactNode }) {
  const footer = use(FooterContext);
  if (footer !== undefined) return footer && createPortal(children, footer);
  return (
    <Stack direction="row" sx={{ gap: 1, '&:empty': { display: 'none' } }}>
      {children}
    </Stack>
  );
}

/** The side panel for one record. Mount it while `useSelection` has an id. */
export function DetailDrawer({ title, summary, actions, onClose, children }: Props) {
  const titleId = useId();
  const [footer, setFooter] = useState<HTMLElement | null>(null);
  return (
    <Drawer
      open
      anchor="right"
      onClose={onClose}
      slotProps={{
        transition: { appear: true },
        paper: {
          role: 'dialog',
          'aria-modal': true,
          'aria-labelledby': titleId,
          sx: { width: { xs: '100%', sm: 600 } },
        },
      }}
    >
      <Stack
        direction="row"
        spacing={2}
        sx={{ px: 3, py: 2, alignItems: 'flex-start', borderBottom: 1, borderColor: 'divider' }}
      >
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography id={titleId} variant="h2" sx={{ pt: 0.5 }}>
            {title}
          </Typography>
          {summary && (
            <Stack direction="row" sx={{ mt: 1, gap: 1, flexWrap: 'wrap', alignItems: 'center' }}>
              {summary}
            </Stack>
          )}
        </Box>
        <IconButton aria-label={t`Close`} onClick={onClose} edge="end">
          <Close fontSize="small" />
        </IconButton>
      </Stack>
      {/* Focusable so that a keyboard can scroll it when it holds no controls. */}
      <Box tabIndex={0} sx={{ flex: 1, overflowY: 'auto', p: 3, outlineOffset: '-2px !important' }}>
        <FooterContext value={footer}>{children}</FooterContext>
      </Box>
      <Stack
        ref={setFooter}
        direction="row"
        sx={{
          px: 3,
          py: 2,
          gap: 1,
          flexWrap: 'wrap',
          justifyContent: 'flex-end',
          borderTop: 1,
          borderColor: 'divider',
          '&:empty': { display: 'none' },
        }}
      >
        {actions}
      </Stack>
    </Drawer>
  );
}
