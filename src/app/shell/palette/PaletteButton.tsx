import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import Search from '@mui/icons-material/Search';
import { Box, Button } from '@mui/material';
import { Suspense, useEffect, useState } from 'react';
import { DialogLoadFailed } from '@/shared/ui/dialogs/DialogLoadFailed';
import { lazyWithFallback } from '@/shared/ui/feedback/lazyWithFallback';

const CommandPalette = lazyWithFallback(() => import('./CommandPalette'), DialogLoadFailed);

const SHORTCUT = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘K' : 'Ctrl K';

/** Opens the command palette, as Ctrl+K or Cmd+K does from anywhere. */
export function PaletteButton() {
  const [isOpen, setIsOpen] = useState(false);

  useEffect(() => {
    function toggleOnShortcut(event: KeyboardEvent) {
      const { ctrlKey, metaKey, altKey, shiftKey, key, code } = event;
      // On a keyboard for an Indian script, the key in K's place types another letter.
      const isK = /^[a-z]$/i.test(key) ? key.toLowerCase() === 'k' : code === 'KeyK';
      if (!isK || !(ctrlKey || metaKey) || altKey || shiftKey || event.defaultPrevented) return;
      event.preventDefault();
      setIsOpen((wasOpen) => !wasOpen);
    }
    window.addEventListener('keydown', toggleOnShortcut);
    return () => window.removeEventListener('keydown', toggleOnShortcut);
  }, []);

  const onWideScreens = { display: { xs: 'none', md: 'inline' } };
  return (
    <>
      <Button
        size="small"
        aria-label={t`Go to`}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setIsOpen(true)}
        sx={{ flexShrink: 0, gap: 1, minHeight: 36, color: 'text.secondary' }}
      >
        <Search fontSize="small" />
        <Box component="span" sx={onWideScreens}>
          <Trans>Go to</Trans>
        </Box>
        <Box
          component="kbd"
          aria-hidden
          sx={{
            ...onWideScreens,
            typography: 'caption',
            px: 0.75,
            border: 1,
            borderColor: 'divider',
            borderRadius: 0.75,
          }}
        >
          {SHORTCUT}
        </Box>
      </Button>
      <Suspense>{isOpen && <CommandPalette onClose={() => setIsOpen(false)} />}</Suspense>
    </>
  );
}
