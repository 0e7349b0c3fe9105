import { t } from '@lingui/core/macro';
import Check from '@mui/icons-material/Check';
import { Menu, MenuItem } from '@mui/material';
import { LANGUAGES, type Language } from '@/locales/languages';
import { useAppDispatch } from '../store/hooks';
import { toastShown } from '../store/toasts';
import { chooseLanguage } from './language';

interface Props {
  anchor: HTMLElement;
  current: Language;
  onClose: () => void;
}

export default function LanguageMenu({ anchor, current, onClose }: Props) {
  const dispatch = useAppDispatch();

  function choose(language: Language) {
    onClose();
    chooseLanguage(language).catch(() => {
      const message = t`That language could not load. Check your connection, save your work and reload.`;
      dispatch(toastShown({ severity: 'error', message }));
    });
  }

  return (
    <Menu open anchorEl={anchor} onClose={onClose} translate="no">
      {(Object.keys(LANGUAGES) as Language[]).map((language) => (
        <MenuItem
          key={language}
          lang={language}
          role="menuitemradio"
          aria-checked={language === current}
          selected={language === current}
          onClick={() => choose(language)}
        >
          {LANGUAGES[language]}
          {language === current && <Check fontSize="small" color="primary" sx={{ ml: 'auto' }} />}
        </MenuItem>
      ))}
    </Menu>
  );
}
