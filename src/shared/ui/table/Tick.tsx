import type { ComponentProps } from 'react';

interface Props extends Pick<ComponentProps<'input'>, 'checked' | 'onChange' | 'tabIndex'> {
  label: string;
  isMixed?: boolean;
}

/** The browser's own checkbox, since a table draws eleven for each keystroke. It fills its cell. */
export function Tick({ label, isMixed = false, ...input }: Props) {
  function showMixed(box: HTMLInputElement | null) {
    if (box) box.indeterminate = isMixed;
  }
  return (
    <label>
      <input {...input} ref={showMixed} type="checkbox" aria-label={label} />
    </label>
  );
}
