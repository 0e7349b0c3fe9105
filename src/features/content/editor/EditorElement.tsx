import { Box } from '@mui/material';
import { useSelected, type RenderElementProps } from 'slate-react';
import type { ImageBlock } from '@/domain/richText/document';

const TAGS = {
  paragraph: 'p',
  'block-quote': 'blockquote',
  'bulleted-list': 'ul',
  'list-item': 'li',
  'list-paragraph': 'p',
  'table-row': 'tr',
} as const;

function Picture({ image }: { image: ImageBlock }) {
  const isSelected = useSelected();
  return (
    <Box
      component="img"
      src={image.url}
      alt={image.alt}
      contentEditable={false}
      sx={{ outline: isSelected ? 2 : 0, outlineColor: 'primary.main' }}
    />
  );
}

export function EditorElement({ element, attributes, children }: RenderElementProps) {
  switch (element.type) {
    case 'heading-one':
    case 'heading-two':
      return (
        <div {...attributes} data-heading={element.type.replace('heading-', '')}>
          {children}
        </div>
      );
    case 'link':
      // Not an <a>: links must not be followed while editing, especially URLs not yet validated.
      return (
        <Box {...attributes} component="u" title={element.url} sx={{ color: 'primary.main' }}>
          {children}
        </Box>
      );
    case 'image':
      return (
        <figure {...attributes}>
          <Picture image={element} />
          {children}
        </figure>
      );
    case 'numbered-list':
      return (
        <ol {...attributes} start={element.start} type={element.numbering}>
          {children}
        </ol>
      );
    case 'table':
      return (
        <div {...attributes} data-table>
          <table>
            <tbody>{children}</tbody>
          </table>
        </div>
      );
    case 'table-cell': {
      const Cell = element.header ? 'th' : 'td';
      return (
        <Cell {...attributes} colSpan={element.colSpan} rowSpan={element.rowSpan}>
          {children}
        </Cell>
      );
    }
    default: {
      const Tag = TAGS[element.type];
      return <Tag {...attributes}>{children}</Tag>;
    }
  }
}
