import { mediaSource } from '../links';
import {
  emptyParagraph,
  isLine,
  isList,
  isOneOf,
  LISTS,
  MARKS,
  NUMBERINGS,
  TEXT_BLOCKS,
  type Block,
  type Inline,
  type Leaf,
  type ListBlock,
  type TableCell,
  type TableRow,
  type TextBlock,
} from './document';

/** A node as it may have been stored or pasted: any field may be anything. */
export type UnknownNode = Partial<Record<string, unknown>>;

const asNode = (value: unknown): UnknownNode =>
  typeof value === 'string' ? { text: value } : (Object(value) as UnknownNode);

const childrenOf = (node: UnknownNode) =>
  Array.isArray(node.children) ? node.children.map(asNode) : [];

const isInteger = (value: unknown): value is number => Number.isInteger(value);

function leavesOf(node: UnknownNode): Leaf[] {
  if (typeof node.text !== 'string') return childrenOf(node).flatMap(leavesOf);
  const marks = MARKS.filter((mark) => node[mark]).map((mark) => [mark, true] as const);
  return [{ text: node.text, ...Object.fromEntries(marks) }];
}

const hasImage = (node: UnknownNode): boolean =>
  node.type === 'image' || childrenOf(node).some(hasImage);

/** Undefined for a node that is not inline. A link around a picture keeps only the picture. */
function inlinesOf(node: UnknownNode): Inline[] | undefined {
  if (typeof node.text === 'string') return leavesOf(node);
  if (node.type !== 'link' || hasImage(node)) return undefined;
  const children = leavesOf(node);
  if (typeof node.url !== 'string' || children.length === 0) return children;
  // Slate needs text on both sides of a link, for the caret to stand in.
  return [{ text: '' }, { type: 'link', url: node.url, children }, { text: '' }];
}

/** One child of a list as an item and what belongs to it. */
function listChildrenOf(node: UnknownNode): ListBlock['children'] {
  const blocks = normalize([node]);
  const [first] = blocks;
  const needsEmptyItem = node.type === 'list-item' && first && !isLine(first) && !isList(first);
  return [...(needsEmptyItem ? [emptyParagraph()] : []), ...blocks].map((block, index) => {
    if (!isLine(block)) return block;
    const isItem = index === 0 && node.type !== 'list-paragraph';
    return { type: isItem ? 'list-item' : 'list-paragraph', children: block.children };
  });
}

/** Whatever comes before the first item has no item to belong to, so it goes above the list. */
function listOf(type: ListBlock['type'], node: UnknownNode): Block[] {
  const { start, numbering, continues } = node;
  const children = childrenOf(node).flatMap(listChildrenOf);
  const firstItem = children.findIndex((child) => child.type === 'list-item');
  if (firstItem < 0) return normalize(children);
  const list: ListBlock = {
    type,
    ...(isInteger(start) && { start }),
    ...(isOneOf(NUMBERINGS, numbering) && { numbering }),
    ...(continues === true && { continues }),
    children: children.slice(firstItem),
  };
  return [...normalize(children.slice(0, firstItem)), list];
}

/** `rowsFromHere` holds the cells of the cell's own row and of each row below it. */
function cellOf(node: UnknownNode, rowsFromHere: UnknownNode[][]): TableCell {
  const { header, colSpan } = node;
  const blocks = normalize([node]);
  // Rows with no cell of their own are dropped, so a merged cell must not count them.
  const rowSpan = rowsFromHere
    .slice(0, isInteger(node.rowSpan) ? node.rowSpan : 1)
    .filter((cells) => cells.length > 0).length;
  return {
    type: 'table-cell',
    ...(header === true && { header }),
    ...(isInteger(colSpan) && colSpan > 1 && { colSpan }),
    ...(rowSpan > 1 && { rowSpan }),
    children: blocks.length > 0 ? blocks : [emptyParagraph()],
  };
}

function tableOf(node: UnknownNode): Block[] {
  const grid = childrenOf(node).map((row) => ('text' in row ? [row] : childrenOf(row)));
  const rows = grid.flatMap((cells, index): TableRow[] => {
    const children = cells.map((cell) => cellOf(cell, grid.slice(index)));
    return children.length > 0 ? [{ type: 'table-row', children }] : [];
  });
  return rows.length > 0 ? [{ type: 'table', children: rows }] : [];
}

function blocksOf(node: UnknownNode, inherited: TextBlock['type']): Block[] {
  const { type, alt } = node;
  if (type === 'image') {
    const url = mediaSource(node.url);
    return url
      ? [{ type, url, alt: typeof alt === 'string' ? alt : '', children: [{ text: '' }] }]
      : [];
  }
  if (type === 'table') return tableOf(node);
  if (isOneOf(LISTS, type)) return listOf(type, node);
  const hasOwnType = isOneOf(TEXT_BLOCKS, type) && type !== 'paragraph';
  return normalize(childrenOf(node), hasOwnType ? type : inherited);
}

/** Makes any tree into blocks that the renderer and Slate can both take. No text is lost. */
export function normalize(nodes: unknown[], type: TextBlock['type'] = 'paragraph'): Block[] {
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
