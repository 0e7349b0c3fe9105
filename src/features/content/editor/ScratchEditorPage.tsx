import { Box, Typography } from '@mui/material';
import { useState } from 'react';
import { isBlank } from '@/resources/post/richText/document';
import { readContent } from '@/resources/post/richText/readContent';
import { RichText } from '@/resources/post/richText/RichText';
import { useUnsavedWork } from '@/shared/form/unsavedWork';
import { Page } from '@/shared/ui/Page';
import { Panel } from '@/shared/ui/Panel';
import { Section } from '@/shared/ui/Section';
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
