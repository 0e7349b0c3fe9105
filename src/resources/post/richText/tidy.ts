import { mediaSource } from '@/domain/links';
import { isList, isOneOf, LISTS, MARKS, TEXT_BLOCKS } from './document';
import type { Block, Inline, Leaf, ListBlock, TextBlock } from './document';

/** A node as it may have been stored or pasted: any field may be anything. */
export type LooseNode = Partial<Record<string, unknown>>;

const asNode = (value: unknown): LooseNode =>
  typeof value === 'string' ? { text: value } : (Object(value) as LooseNode);

const childrenOf = (node: LooseNode) =>
  Array.isArray(node.children) ? node.children.map(asNode) : [];

function leavesOf(node: LooseNode): Leaf[] {
  if (typeof node.text !== 'string') return childrenOf(node).flatMap(leavesOf);
  const marks = MARKS.filter((mark) => node[mark]).map((mark) => [mark, true] as const);
  return [{ text: node.text, ...Object.fromEntries(marks) }];
}

const hasImage = (node: LooseNode): boolean =>
  node.type === 'image' || childrenOf(node).some(hasImage);

/** Undefined for a node that is not inline. A link round a picture gives way to the picture. */
function inlinesOf(node: LooseNode): Inline[] | undefined {
  if (typeof node.text === 'string') return leavesOf(node);
  if (node.type !== 'link' || hasImage(node)) return undefined;
  const children = leavesOf(node);
  if (typeof node.url !== 'string' || children.length === 0) return children;
  // Slate needs text on both sides of a link, for the caret to stand in.
  return [{ text: '' }, { type: 'link', url: node.url, children }, { text: '' }];
}

/** A picture cannot be an item, so it splits the list around it. */
function listOf(type: ListBlock['type'], content: Block[]): Block[] {
  const blocks: Block[] = [];
  let list: ListBlock | undefined;
  for (const block of content) {
    if (block.type === 'image') {
      blocks.push(block);
      list = undefined;
      continue;
    }
    if (!list) blocks.push((list = { type, children: [] }));
    list.children.push(isList(block) ? block : { type: 'list-item', children: block.children });
  }
  return blocks;
}

function blocksOf(node: LooseNode, inherited: TextBlock['type']): Block[] {
  const { type, alt } = node;
  if (type === 'image') {
    const url = mediaSource(node.url);
    return url
      ? [{ type, url, alt: typeof alt === 'string' ? alt : '', children: [{ text: '' }] }]
      : [];
  }
  if (isOneOf(LISTS, type)) return listOf(type, tidy(childrenOf(node)));
  const hasOwnType = isOneOf(TEXT_BLOCKS, type) && type !== 'paragraph';
  return tidy(childrenOf(node), hasOwnType ? type : inherited);
}

/** Makes any tree into blocks that the renderer and Slate can both take. No text is lost. */
export function tidy(nodes: unknown[], type: TextBlock['type'] = 'paragraph'): Block[] {
  const blocks: Block[] = [];
  let open: TextBlock | undefined;
  for (const node of nodes.map(asNode)) {
    const inlines = inlinesOf(node);
    if (!inlines) {
      blocks.push(...blocksOf(node, type));
      open = undefined;
    } else if (inlines.length > 0) {
      if (!open) blocks.push((open = { type, children: [] }));
      open.children.push(...inlines);
    }
  }
  return blocks;
}
