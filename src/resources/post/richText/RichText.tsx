import { Fragment, useMemo, type ReactNode } from 'react';
import { followableLink } from '@/domain/links';
import { isBlank, isList, type Block, type Inline, type Leaf, type ListBlock } from './document';
import { Prose } from './Prose';
import { readContent } from './readContent';

/** Wraps text in the elements of its marks. */
export function withMarks({ bold, italic, underline }: Leaf, text: ReactNode): ReactNode {
  const underlined = underline ? <u>{text}</u> : text;
  const slanted = italic ? <em>{underlined}</em> : underlined;
  return bold ? <strong>{slanted}</strong> : slanted;
}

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

function List({ list }: { list: ListBlock }) {
  // HTML wants a nested list inside the item before it.
  const items: { text: Inline[]; nested: ListBlock[] }[] = [];
  for (const child of list.children) {
    if (!isList(child) || items.length === 0) items.push({ text: [], nested: [] });
    if (isList(child)) items.at(-1)?.nested.push(child);
    else items.at(-1)?.text.push(...child.children);
  }
  const Tag = list.type === 'numbered-list' ? 'ol' : 'ul';
  return (
    <Tag>
      {items.map(({ text, nested }, index) => (
        <li key={index}>
          {drawInlines(text)}
          {nested.map((inner, position) => (
            <List key={position} list={inner} />
          ))}
        </li>
      ))}
    </Tag>
  );
}

function BlockView({ block }: { block: Block }) {
  if (isList(block)) return <List list={block} />;
  if (block.type === 'image') {
    return (
      <figure>
        <img src={block.url} alt={block.alt} loading="lazy" referrerPolicy="no-referrer" />
      </figure>
    );
  }
  if (isBlank([block])) return null;
  const text = drawInlines(block.children);
  if (block.type === 'heading-one') return <h2 data-heading="one">{text}</h2>;
  if (block.type === 'heading-two') return <h3 data-heading="two">{text}</h3>;
  return block.type === 'block-quote' ? <blockquote>{text}</blockquote> : <p>{text}</p>;
}

/** Shows a post's content. It does not use Slate, so readers never download the editor. */
export function RichText({ content }: { content: unknown }) {
  const blocks = useMemo(() => readContent(content), [content]);
  if (isBlank(blocks)) return null;
  return (
    <Prose>
      {blocks.map((block, index) => (
        <BlockView key={index} block={block} />
      ))}
    </Prose>
  );
}
