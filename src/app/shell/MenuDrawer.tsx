import { t } from '@lingui/core/macro';
import { Drawer } from '@mui/material';
import { MENU_WIDTH } from './layout';
import { SideMenu } from './SideMenu';

/** The menu on a phone. */
export function MenuDrawer({ open, onClose }: { open: boolean; onClose: () => void }) {
  return (
    <Drawer
      open={open}
      onClose={onClose}
      slotProps={{ paper: { 'aria-label': t`Menu`, sx: { width: MENU_WIDTH } } }}
    >
      <SideMenu onNavigate={onClose} />
    </Drawer>
  );
}
