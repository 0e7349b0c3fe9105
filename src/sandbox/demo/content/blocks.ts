import type { Block } from '@/domain/richText/document';

export const paragraph = (text: string): Block => ({ type: 'paragraph', children: [{ text }] });

export const heading = (text: string): Block => ({ type: 'heading-one', children: [{ text }] });

export const bullets = (items: string[]): Block => ({
  type: 'bulleted-list',
  children: items.map((text) => ({ type: 'list-item', children: [{ text }] })),
});
