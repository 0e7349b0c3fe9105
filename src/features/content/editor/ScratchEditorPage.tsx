import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Box, Typography } from '@mui/material';
import { useState } from 'react';
import { isBlank } from '@/domain/richText/document';
import { readContent } from '@/domain/richText/readContent';
import { useUnsavedWork } from '@/shared/form/unsavedWork';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';
import { Section } from '@/shared/ui/layout/Section';
import { RichText } from '@/widgets/richText/RichText';
import { RichTextEditor } from './RichTextEditor';

export default function ScratchEditorPage() {
  const [blocks, setBlocks] = useState(() => readContent(null));
  useUnsavedWork(!isBlank(blocks));
  return (
    <Page
      title={t`Scratch editor`}
      description={t`Try the editor, or tidy pasted text. Nothing is saved.`}
    >
      <Box
        sx={{ display: 'grid', gap: 3, gridTemplateColumns: { lg: 'repeat(2, minmax(0, 1fr))' } }}
      >
        <Section title={t`Write`} level={2}>
          <RichTextEditor aria-label={t`Scratch text`} initial={blocks} onChange={setBlocks} />
        </Section>
        <Section title={t`Preview`} level={2}>
          <Panel>
            {isBlank(blocks) && (
              <Typography color="textSecondary">
                <Trans>What readers would see appears here.</Trans>
              </Typography>
            )}
            <RichText content={blocks} />
          </Panel>
        </Section>
      </Box>
    </Page>
  );
}
