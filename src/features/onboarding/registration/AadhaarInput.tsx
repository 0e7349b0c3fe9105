import { t } from '@lingui/core/macro';
import { Box } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { maskAadhaar, parseAadhaar } from '@/domain/identifiers';
import { TextInput } from '@/shared/form/TextInput';

/** Masked except while being typed. Not a password field, which browsers would offer to save. */
export function AadhaarInput({ name }: { name: string }) {
  const aadhaar = parseAadhaar(useWatch({ name }) as string);
  return (
    <Box sx={{ '& input:not(:focus)': { WebkitTextSecurity: 'disc' } }}>
      <TextInput
        name={name}
        label={t`Aadhaar number`}
        hint={aadhaar ? maskAadhaar(aadhaar) : t`12 digits. Never saved on this device`}
        inputMode="numeric"
        autoComplete="off"
      />
    </Box>
  );
}
