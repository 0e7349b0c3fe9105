import { styled } from '@mui/material';
import { lineClamp } from '../display/lineClamp';

const TwoLines = styled('span')({
  ...lineClamp(2),
  lineHeight: 1.3,
  whiteSpace: 'normal',
  overflowWrap: 'anywhere',
});

/** A cell's text, on up to two lines. An e-mail address breaks before its @. */
export function CellText({ children }: { children: string | number }) {
  // A stored field that should be text may hold a number.
  const text = String(children);
  const at = text.indexOf('@');
  return (
    <TwoLines>
      {at < 0 ? (
        text
      ) : (
        <>
          {text.slice(0, at)}
          <wbr />
          {text.slice(at)}
        </>
      )}
    </TwoLines>
  );
}
