import { Button, type ButtonProps } from '@mui/material';
import { useAction } from '../../hooks/useAction';

type Props = Omit<ButtonProps, 'onClick' | 'loading'> & { onClick: () => unknown };

/** A button for a write: busy until it ends. The write's own snackbar reports a failure. */
export function ActionButton({ onClick, ...props }: Props) {
  const { run, pending } = useAction(onClick);
  return <Button {...props} loading={pending} onClick={() => run()} />;
}
