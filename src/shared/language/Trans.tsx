import { Trans as LinguiTrans, type TransProps } from '@lingui/react';

/**
 * What the `Trans` macro compiles to. Lingui looks for tags after it has put the values in, and
 * would drop the `<b>` from a business's name. A value that is an element is left as it is.
 */
export function Trans({ values = {}, ...props }: TransProps) {
  const asText = Object.entries(values).map(([name, value]): [string, unknown] => [
    name,
    typeof value === 'string' && value.includes('<') ? <>{value}</> : value,
  ]);
  return <LinguiTrans {...props} values={Object.fromEntries(asText)} />;
}
