import { t } from '@lingui/core/macro';
import Menu from '@mui/icons-material/Menu';
import { IconButton, Paper } from '@mui/material';
import type { ReactNode } from 'react';
import { TOP_BAR_HEIGHT } from './layout';

interface Props {
  isMenuOpen: boolean;
  onToggleMenu: () => void;
  children: ReactNode;
}

export function TopBar({ isMenuOpen, onToggleMenu, children }: Props) {
  return (
    <Paper
      component="header"
      square
      sx={{
        position: 'sticky',
        top: 0,
        zIndex: 'appBar',
        display: 'flex',
        alignItems: 'center',
        gap: 0.5,
        height: TOP_BAR_HEIGHT,
        px: { xs: 1, md: 2 },
        borderWidth: '0 0 1px',
      }}
    >
      <IconButton aria-label={t`Menu`} aria-expanded={isMenuOpen} onClick={onToggleMenu}>
        <Menu fontSize="small" />
      </IconButton>
      {children}
    </Paper>
  );
}
