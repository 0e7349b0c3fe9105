import { t } from '@lingui/core/macro';
import VisibilityOffOutlined from '@mui/icons-material/VisibilityOffOutlined';
import VisibilityOutlined from '@mui/icons-material/VisibilityOutlined';
import { IconButton } from '@mui/material';
import { useState } from 'react';
import type { InputProps } from './LabelledField';
import { TextInput } from './TextInput';

interface Props extends InputProps {
  autoComplete: 'current-password' | 'new-password';
}

export function PasswordInput(props: Props) {
  const [isShown, setIsShown] = useState(false);
  const Eye = isShown ? VisibilityOffOutlined : VisibilityOutlined;
  return (
    <TextInput
      {...props}
      type={isShown ? 'text' : 'password'}
      endAdornment={
        <IconButton
          aria-label={t`Show what is typed`}
          aria-pressed={isShown}
          size="small"
          edge="end"
          onClick={() => setIsShown(!isShown)}
        >
          <Eye fontSize="small" />
        </IconButton>
      }
    />
  );
}
