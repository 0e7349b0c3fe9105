import { emptyParagraph, type Block } from './document';
import { fromHtml, parseHtml } from './fromHtml';
import { normalize } from './normalize';

const LOOKS_LIKE_HTML = /<\/[a-z][a-z\d]*>|<(br|img)\b[^>]*>/i;

function fromJson(text: string): unknown {
  try {
    const value: unknown = JSON.parse(text);
    // "2026" and "[1]" are JSON too, but they are a post's words, not a document.
    const parts: unknown[] = [value].flat();
    return parts.every((part) => typeof part === 'object') ? value : undefined;
  } catch {
    return undefined;
  }
}

function blocksIn(content: unknown): Block[] {
  if (typeof content !== 'string') return normalize([content].flat());
  const document = fromJson(content);
  if (document !== undefined) return blocksIn(document);
  if (LOOKS_LIKE_HTML.test(content)) return fromHtml(parseHtml(content));
  const lines = content.split(/\r?\n/).filter((line) => line.trim());
  return normalize(lines.map((text) => ({ children: [{ text }] })));
}

/** A post's content, whatever form it was stored in. Never empty, since Slate cannot take that. */
export function readContent(content: unknown): Block[] {
  const blocks = blocksIn(content);
  return blocks.length > 0 ? blocks : [emptyParagraph()];
}
