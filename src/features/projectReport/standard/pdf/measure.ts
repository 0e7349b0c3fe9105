import type { Layout, Span } from './paginate';

const NEW_PAGE = ['page', 'always', 'left', 'right'];
const AVOID = ['avoid', 'avoid-page'];

/** How much content must stay on the same page after a heading, or before a note. */
const KEEP_TOGETHER_PX = 30;

const spanOf = ({ top, bottom }: DOMRect): Span => ({ top, bottom });

function linesOfText(report: Document): Span[] {
  const lines: Span[] = [];
  const range = report.createRange();
  const walker = report.createTreeWalker(report.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (!walker.currentNode.textContent?.trim()) continue;
    range.selectNodeContents(walker.currentNode);
    lines.push(...[...range.getClientRects()].map(spanOf));
  }
  return lines;
}

/** Reads where a laid-out document may be divided, following its own rules for page breaks. */
export function measure(report: Document): Layout {
  const layout: Layout = { content: linesOfText(report), groups: [], breaks: [], tables: [] };
  for (const element of report.body.querySelectorAll('*')) {
    if (element.getClientRects().length === 0) continue;
    const span = spanOf(element.getBoundingClientRect());
    const { top, bottom } = span;
    const { breakBefore, breakAfter, breakInside } = getComputedStyle(element);

    if (element.matches('tr, img, svg')) layout.content.push(span);
    if (NEW_PAGE.includes(breakBefore)) layout.breaks.push(top);
    if (NEW_PAGE.includes(breakAfter)) layout.breaks.push(bottom);
    if (AVOID.includes(breakInside)) layout.groups.push(span);
    if (AVOID.includes(breakBefore)) {
      const above = element.previousElementSibling?.getBoundingClientRect().bottom ?? top;
      layout.groups.push({ top: above - KEEP_TOGETHER_PX / 2, bottom });
    }
    if (AVOID.includes(breakAfter) || element.matches('h1, h2, h3, h4, caption, thead')) {
      layout.groups.push({ top, bottom: bottom + KEEP_TOGETHER_PX });
    }
    const table = element.matches('thead') && element.parentElement?.getBoundingClientRect();
    if (table) layout.tables.push({ ...spanOf(table), head: span });
  }
  return layout;
}
