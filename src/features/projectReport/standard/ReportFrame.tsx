import { t } from '@lingui/core/macro';
import { Box } from '@mui/material';
import type { Ref } from 'react';
import { FRAME_SANDBOX, MARGIN, PAPER, PRINTED } from './paper';

const margins = `${MARGIN.top}pt ${MARGIN.right}pt ${MARGIN.bottom}pt ${MARGIN.left}pt`;

/** In a narrow frame the whole page shrinks to fit, as it would in a PDF viewer. */
const shrinkToFit = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.43, 0.38].map(
  (share, index, shares) =>
    `@media screen and (width < ${PAPER.width * share}pt) { html { zoom: ${shares[index + 1] ?? 1 / 3} } }`,
);

// Applies the PDF's page layout on screen and in print. Links target a new window, which the
// iframe's sandbox blocks.
const ON_PAPER = `<base target="_blank"><style>
  @page { size: letter; margin: ${margins} }
  @media screen { html { width: ${PRINTED.width}px; margin: auto; padding: ${margins} } }
  ${shrinkToFit.join('')}
</style>`;

/** Shows a sanitised report with its own styles, which cannot reach the app's page. */
export function ReportFrame({ html, ref }: { html: string; ref: Ref<HTMLIFrameElement> }) {
  return (
    <Box
      ref={ref}
      component="iframe"
      title={t`Project report`}
      sandbox={FRAME_SANDBOX}
      srcDoc={html + ON_PAPER}
      sx={{
        width: 1,
        minWidth: 0,
        maxWidth: `calc(${PAPER.width}pt + 20px)`,
        height: 'max(480px, 100dvh - 200px)',
        border: 1,
        borderColor: 'divider',
        borderRadius: 1,
        bgcolor: 'common.white',
        colorScheme: 'light',
      }}
    />
  );
}
