// The stored form of rich text. These are Slate's conventional names, which older posts use too.

import { visibleText } from '../typedText';

export const MARKS = [
  'bold',
  'italic',
  'underline',
  'strikethrough',
  'superscript',
  'subscript',
] as const;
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

/** A `list-paragraph` is a further paragraph of the item before it, and has no number. */
export const LIST_LINES = ['list-item', 'list-paragraph'] as const;

/** Letters and Roman numerals, as HTML's `<ol type>` names them. */
export const NUMBERINGS = ['a', 'A', 'i', 'I'] as const;

export interface TextBlock {
  type: (typeof TEXT_BLOCKS)[number];
  children: Inline[];
}

export interface ListLine {
  type: (typeof LIST_LINES)[number];
  children: Inline[];
}

/** A block that holds text directly. */
export type Line = TextBlock | ListLine;

/** It begins with an item. Every child that is not an item belongs to the item before it. */
export interface ListBlock {
  type: (typeof LISTS)[number];
  /** The first item's number, when it is not 1 by default. */
  start?: number;
  /** Digits if absent. */
  numbering?: (typeof NUMBERINGS)[number];
  /** True if it continues an earlier list's numbering. The editor keeps `start` in sync. */
  continues?: boolean;
  children: (ListLine | ListBlock | ImageBlock | TableBlock)[];
}

export interface ImageBlock {
  type: 'image';
  url: string;
  alt?: string;
  children: Leaf[];
}

export interface TableCell {
  type: 'table-cell';
  header?: boolean;
  colSpan?: number;
  rowSpan?: number;
  children: Block[];
}

export interface TableRow {
  type: 'table-row';
  children: TableCell[];
}

export interface TableBlock {
  type: 'table';
  children: TableRow[];
}

export type Block = TextBlock | ListBlock | ImageBlock | TableBlock;
export type RichElement = Block | ListLine | TableRow | TableCell | LinkNode;
export type RichNode = RichElement | Leaf;

export const isOneOf = <Name extends string>(names: readonly Name[], name: unknown): name is Name =>
  names.includes(name as Name);

/** Returns a type guard for elements of these types. */
export const isElementOfType =
  <Type extends RichElement['type']>(...types: Type[]) =>
  (node: object | undefined): node is RichElement & { type: Type } =>
    node !== undefined && 'type' in node && isOneOf(types, node.type);

export const isList = (node: object | undefined): node is ListBlock =>
  isElementOfType(...LISTS)(node);

export const isLine = (node: object | undefined): node is Line =>
  isElementOfType(...TEXT_BLOCKS, ...LIST_LINES)(node);

export const isItem = (node: object | undefined): boolean => isElementOfType('list-item')(node);

export const emptyParagraph = (): TextBlock => ({ type: 'paragraph', children: [{ text: '' }] });

/** The words of some nodes, with a space between blocks. */
export const plainTextOf = (nodes: RichNode[]): string =>
  nodes
    .map((node) => {
      if (!('type' in node)) return node.text;
      return plainTextOf(node.children) + (node.type === 'link' ? '' : ' ');
    })
    .join('');

/** Whether the nodes contain no visible text or picture. */
export const isBlank = (nodes: RichNode[]): boolean =>
  nodes.every((node) =>
    'type' in node ? node.type !== 'image' && isBlank(node.children) : !visibleText(node.text),
  );
