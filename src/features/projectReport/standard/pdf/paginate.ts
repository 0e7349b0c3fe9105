/** A stretch of the document, in pixels from its top. */
export interface Span {
  top: number;
  bottom: number;
}

export interface Layout {
  /** Everything that prints: lines of text, rows and pictures. None is cut if it fits on a page. */
  content: Span[];
  /** What should also stay whole, such as a heading with its first line. */
  groups: Span[];
  /** Where the document asks for a new page. */
  breaks: number[];
  tables: (Span & { head: Span })[];
}

export interface PageSpan extends Span {
  /** The head of a table that began on an earlier page, to repeat above this one. */
  head?: Span;
}

/** Adjacent rows and lines overlap by a fraction of a pixel. That must not count as a cut. */
const SLACK = 1;

export const heightOf = ({ top, bottom }: Span): number => bottom - top;

const crosses = (span: Span, y: number) => span.top < y - SLACK && span.bottom > y + SLACK;

/** The lowest cut above `limit` that crosses no span. Undefined if the page would be empty. */
function lowestGap(spans: Span[], top: number, limit: number): number | undefined {
  let cut = limit;
  for (;;) {
    const crossed = spans.find((span) => crosses(span, cut));
    if (!crossed) return cut;
    cut = crossed.top;
    if (cut <= top + SLACK) return undefined;
  }
}

/** Divides a document into pages, none of them blank. */
export function paginate(layout: Layout, pageHeight: number): PageSpan[] {
  const fits = (span: Span) => heightOf(span) <= pageHeight;
  const content = [...layout.content].sort((a, b) => a.top - b.top);
  const lines = content.filter(fits);
  const wholes = [...layout.groups.filter(fits), ...lines];
  const pages: PageSpan[] = [];

  for (let top = 0; ;) {
    const next = content.find(({ bottom }) => bottom > top + SLACK);
    if (!next) return pages;
    const table = layout.tables.find((span) => crosses(span, top));
    const repeats = table && table.head.bottom <= top && heightOf(table.head) < pageHeight / 4;
    const head = repeats ? table.head : undefined;

    const forced = layout.breaks.filter((y) => y > Math.max(top, next.top) + SLACK);
    const limit = Math.min(top + pageHeight - (head ? heightOf(head) : 0), ...forced);
    const bottom = lowestGap(wholes, top, limit) ?? lowestGap(lines, top, limit) ?? limit;
    if (next.top < bottom - SLACK) pages.push({ top, bottom, head });
    top = bottom;
  }
}
