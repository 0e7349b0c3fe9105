import { plural, t } from '@lingui/core/macro';
import { Alert, AlertTitle, Box } from '@mui/material';
import type { Bulk } from './useBulk';

export function BulkFailures({ bulk: { failures, dismissFailures } }: { bulk: Bulk }) {
  if (failures.length === 0) return null;
  return (
    <Alert severity="error" closeText={t`Dismiss`} onClose={dismissFailures}>
      <AlertTitle>
        {plural(failures.length, {
          one: '# item could not be updated',
          other: '# items could not be updated',
        })}
      </AlertTitle>
      <Box component="ul" sx={{ m: 0, pl: 2.5 }}>
        {failures.map(({ item, reason }) => (
          <li key={item.identifier}>
            <strong>{item.title || item.identifier}</strong>: {reason}
          </li>
        ))}
      </Box>
    </Alert>
  );
}
