import { isBlank, isList, type Block, type Leaf } from './document';
import { tidy, type LooseNode } from './tidy';

type Marks = Omit<Leaf, 'text'>;

const IGNORED = /^(SCRIPT|STYLE|TITLE|TEMPLATE|NOSCRIPT|IFRAME|OBJECT|svg)$/;
const CONTAINERS = /^(P|DIV|LI|TR|PRE|DT|DD|SECTION|ARTICLE|HEADER|FOOTER|FIGURE|FIGCAPTION)$/;

const BLOCK_TYPES: [RegExp, string][] = [
  [/^H[12]$/, 'heading-one'],
  [/^H[3-6]$/, 'heading-two'],
  [/^BLOCKQUOTE$/, 'block-quote'],
  [/^UL$/, 'bulleted-list'],
  [/^OL$/, 'numbered-list'],
  [CONTAINERS, 'paragraph'],
];

/** Styles outrank tags: Google Docs wraps everything in a `<b>` whose style says it is not bold. */
function marksOf({ nodeName, style }: HTMLElement, outer: Marks): Marks {
  const { fontWeight, fontStyle, textDecoration } = style;
  const isBoldTag = /^(B|STRONG|TH)$/.test(nodeName);
  return {
    bold: fontWeight ? /bold|[6-9]00/.test(fontWeight) : isBoldTag || outer.bold,
    italic: fontStyle ? fontStyle === 'italic' : /^(I|EM)$/.test(nodeName) || outer.italic,
    underline: nodeName === 'U' || textDecoration.includes('underline') || outer.underline,
  };
}

/** Word writes a list as paragraphs, each with its bullet or number in a span to be ignored. */
function restoreWordLists(page: Document): void {
  let openLists: HTMLElement[] = [];
  for (const paragraph of page.querySelectorAll('p[style*="mso-list"]')) {
    const level = Number(/level(\d)/.exec(paragraph.getAttribute('style') ?? '')?.[1] ?? 1);
    const marker = paragraph.querySelector('[style*="mso-list"]');
    const tag = /^\s*\w+[.)]/.test(marker?.textContent ?? '') ? 'OL' : 'UL';
    marker?.remove();

    const [outermost] = openLists;
    const continues = paragraph.previousElementSibling === outermost;
    openLists =
      continues && (level > 1 || outermost.nodeName === tag) ? openLists.slice(0, level) : [];
    if (openLists.length < level) {
      const list = page.createElement(tag);
      if (openLists.length === 0) paragraph.before(list);
      openLists.at(-1)?.append(list);
      openLists.push(list);
    }
    openLists.at(-1)?.append(paragraph);
  }
}

function convert(node: Node, outer: Marks): LooseNode[] {
  if (node instanceof Text) {
    const isPreformatted = node.parentElement?.closest('pre');
    return [{ ...outer, text: isPreformatted ? node.data : node.data.replace(/[ \t\r\n]+/g, ' ') }];
  }
  if (!(node instanceof HTMLElement) || IGNORED.test(node.nodeName)) return [];
  if (node.nodeName === 'BR') return [{ text: '\n' }];
  if (node.nodeName === 'IMG') {
    return [{ type: 'image', url: node.getAttribute('src'), alt: node.getAttribute('alt') }];
  }

  const marks = marksOf(node, outer);
  const children = [...node.childNodes].flatMap((child) => convert(child, marks));
  if (node.nodeName === 'A') return [{ type: 'link', url: node.getAttribute('href'), children }];
  // There are no tables, so a row becomes a line with its cells set apart.
  if (/^T[DH]$/.test(node.nodeName)) {
    const line = children.flatMap((child): LooseNode[] =>
      child.type === 'paragraph' ? (child.children as LooseNode[]) : [child],
    );
    return node.nextElementSibling ? [...line, { text: ' | ' }] : line;
  }
  const type = BLOCK_TYPES.find(([tags]) => tags.test(node.nodeName))?.[1];
  return type ? [{ type, children }] : children;
}

/** Drops what was only the white space between tags. */
function withoutLayoutSpace<Node extends Block>(block: Node): Node[] {
  if (block.type === 'image') return [block];
  if (isBlank([block])) return [];
  if (isList(block)) {
    return [{ ...block, children: (block.children as Block[]).flatMap(withoutLayoutSpace) }];
  }
  const last = block.children.length - 1;
  const children = block.children.map((child, index) => {
    if (!('text' in child)) return child;
    const text = index === 0 ? child.text.trimStart() : child.text;
    return { ...child, text: index === last ? text.trimEnd() : text };
  });
  return [{ ...block, children }];
}

/** The structure of a web page or a word processor's HTML. The markup is parsed, never run or shown. */
export function fromHtml(html: string): Block[] {
  const page = new DOMParser().parseFromString(html, 'text/html');
  restoreWordLists(page);
  return tidy(convert(page.body, {})).flatMap(withoutLayoutSpace);
}
