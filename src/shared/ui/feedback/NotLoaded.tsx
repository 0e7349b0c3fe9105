import { t } from '@lingui/core/macro';
import { Alert } from '@mui/material';

/** Stands in for a part of a page whose code did not download. */
export function NotLoaded() {
  return (
    <Alert severity="error">{t`That could not load. Check your connection, save your work and reload.`}</Alert>
  );
}
