import { t } from '@lingui/core/macro';
import { Fragment, useMemo, type ReactNode } from 'react';
import { followableLink } from '@/domain/links';
import {
  isBlank,
  isList,
  MARKS,
  type Block,
  type Inline,
  type Leaf,
  type ListBlock,
  type ListLine,
  type TableBlock,
} from '@/domain/richText/document';
import { readContent } from '@/domain/richText/readContent';
import { Prose } from './Prose';

const MARK_TAGS = {
  bold: 'strong',
  italic: 'em',
  underline: 'u',
  strikethrough: 's',
  superscript: 'sup',
  subscript: 'sub',
} as const;

/** Wraps text in the elements of its marks. */
export const withMarks = (leaf: Leaf, text: ReactNode): ReactNode =>
  MARKS.reduceRight<ReactNode>((inner, mark) => {
    const Tag = MARK_TAGS[mark];
    return leaf[mark] ? <Tag>{inner}</Tag> : inner;
  }, text);

function drawInlines(inlines: Inline[]): ReactNode {
  return inlines.map((node, index) => {
    if (!('type' in node)) return <Fragment key={index}>{withMarks(node, node.text)}</Fragment>;
    const href = followableLink(node.url);
    if (!href) return <Fragment key={index}>{drawInlines(node.children)}</Fragment>;
    return (
      <a key={index} href={href} target="_blank" rel="noopener noreferrer">
        {drawInlines(node.children)}
      </a>
    );
  });
}

const drawBlocks = (blocks: (Block | ListLine)[]): ReactNode =>
  blocks.map((block, index) => <BlockView key={index} block={block} />);

function List({ list }: { list: ListBlock }) {
  // HTML requires an item's nested content to be inside its <li>.
  const items: ListBlock['children'][] = [];
  for (const child of list.children) {
    if (child.type === 'list-item') items.push([]);
    items.at(-1)?.push(child);
  }
  const children = items.map((blocks, index) => <li key={index}>{drawBlocks(blocks)}</li>);
  if (list.type === 'bulleted-list') return <ul>{children}</ul>;
  return (
    <ol start={list.start} type={list.numbering}>
      {children}
    </ol>
  );
}

function Table({ table }: { table: TableBlock }) {
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a wide table scrolls, also by keyboard
    <div data-table role="group" aria-label={t`Table`} tabIndex={0}>
      <table>
        <tbody>
          {table.children.map((row, rowIndex) => (
            <tr key={rowIndex}>
              {row.children.map(({ header, colSpan, rowSpan, children }, index) => {
                const Cell = header ? 'th' : 'td';
                return (
                  <Cell key={index} colSpan={colSpan} rowSpan={rowSpan}>
                    {drawBlocks(children)}
                  </Cell>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function BlockView({ block }: { block: Block | ListLine }) {
  if (isList(block)) return <List list={block} />;
  if (block.type === 'table') return <Table table={block} />;
  if (block.type === 'image') {
    return (
      <figure>
        <img src={block.url} alt={block.alt} loading="lazy" referrerPolicy="no-referrer" />
      </figure>
    );
  }
  if (isBlank([block])) return null;
  const text = drawInlines(block.children);
  if (block.type === 'list-item') return text;
  if (block.type === 'heading-one') return <h2 data-heading="one">{text}</h2>;
  if (block.type === 'heading-two') return <h3 data-heading="two">{text}</h3>;
  return block.type === 'block-quote' ? <blockquote>{text}</blockquote> : <p>{text}</p>;
}

/** Shows a post's content. It does not use Slate, so readers never download the editor. */
export function RichText({ content }: { content: unknown }) {
  const blocks = useMemo(() => readContent(content), [content]);
  return isBlank(blocks) ? null : <Prose>{drawBlocks(blocks)}</Prose>;
}
