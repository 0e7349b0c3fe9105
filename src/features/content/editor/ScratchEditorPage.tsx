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
      title="Scratch editor"
      description="Try the editor, or tidy pasted text. Nothing is saved."
    >
      <Box
        sx={{ display: 'grid', gap: 3, gridTemplateColumns: { lg: 'repeat(2, minmax(0, 1fr))' } }}
      >
        <Section title="Write" level={2}>
          <RichTextEditor aria-label="Scratch text" initial={blocks} onChange={setBlocks} />
        </Section>
        <Section title="Preview" level={2}>
          <Panel>
            {isBlank(blocks) && (
              <Typography color="textSecondary">What readers would see appears here.</Typography>
            )}
            <RichText content={blocks} />
          </Panel>
        </Section>
      </Box>
    </Page>
  );
}
