import { t } from '@lingui/core/macro';
import { useLingui } from '@lingui/react';
import Translate from '@mui/icons-material/Translate';
import { Box, Button } from '@mui/material';
import { Suspense, useState } from 'react';
import { LANGUAGES, type Language } from '@/locales/languages';
import { DialogLoadFailed } from '../ui/dialogs/DialogLoadFailed';
import { lazyWithFallback } from '../ui/feedback/lazyWithFallback';

const LanguageMenu = lazyWithFallback(() => import('./LanguageMenu'), DialogLoadFailed);

/** Shows the language's name where there is room, and opens the menu of them all. */
export function LanguageButton() {
  const language = useLingui().i18n.locale as Language;
  const [anchor, setAnchor] = useState<HTMLElement>();
  const name = LANGUAGES[language];

  return (
    <>
      <Button
        size="small"
        color="inherit"
        aria-label={t`Language: ${name}`}
        aria-haspopup="menu"
        aria-expanded={anchor !== undefined}
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ flexShrink: 0, gap: 0.75, minWidth: 32, minHeight: 36, color: 'text.secondary' }}
      >
        <Translate fontSize="small" />
        <Box component="span" translate="no" sx={{ display: { xs: 'none', sm: 'inline' } }}>
          {name}
        </Box>
      </Button>
      <Suspense>
        {anchor && (
          <LanguageMenu anchor={anchor} current={language} onClose={() => setAnchor(undefined)} />
        )}
      </Suspense>
    </>
  );
}
