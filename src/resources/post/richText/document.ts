// The stored form of rich text. These are Slate's conventional names, which older posts use too.

export const MARKS = ['bold', 'italic', 'underline'] as const;
export type Mark = (typeof MARKS)[number];

export type Leaf = { text: string } & Partial<Record<Mark, boolean>>;

export interface LinkNode {
  type: 'link';
  url: string;
  children: Leaf[];
}

export type Inline = Leaf | LinkNode;

export const TEXT_BLOCKS = ['paragraph', 'heading-one', 'heading-two', 'block-quote'] as const;
export const LISTS = ['bulleted-list', 'numbered-list'] as const;

export interface TextBlock {
  type: (typeof TEXT_BLOCKS)[number];
  children: Inline[];
}

interface ListItem {
  type: 'list-item';
  children: Inline[];
}

/** A list among the children is nested under the item before it. */
export interface ListBlock {
  type: (typeof LISTS)[number];
  children: (ListItem | ListBlock)[];
}

export interface ImageBlock {
  type: 'image';
  url: string;
  alt?: string;
  children: Leaf[];
}

export type Block = TextBlock | ListBlock | ImageBlock;
export type RichElement = Block | ListItem | LinkNode;
export type RichNode = RichElement | Leaf;

export const isOneOf = <Name extends string>(names: readonly Name[], name: unknown): name is Name =>
  names.includes(name as Name);

export const isList = (node: object): node is ListBlock =>
  'type' in node && isOneOf(LISTS, node.type);

/** The words of some nodes, with a space between blocks. */
export const plainTextOf = (nodes: RichNode[]): string =>
  nodes
    .map((node) => {
      if (!('type' in node)) return node.text;
      return plainTextOf(node.children) + (node.type === 'link' ? '' : ' ');
    })
    .join('');

export const isBlank = (blocks: Block[]): boolean =>
  !plainTextOf(blocks).trim() && !blocks.some(({ type }) => type === 'image');
