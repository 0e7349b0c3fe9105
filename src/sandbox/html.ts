import escapeHtml from 'escape-html';

/** Markup that is already safe. Only `html` makes it. */
export class Html {
  constructor(readonly source: string) {}
}

type Content = Html | string | number | false | null | undefined | Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.source;
  if (Array.isArray(content)) return content.map(render).join('');
  return content || content === 0 ? escapeHtml(String(content)) : '';
}

/** A template that escapes everything put into it, except other `html`. */
export const html = (parts: TemplateStringsArray, ...values: Content[]): Html =>
  new Html(String.raw({ raw: parts }, ...values.map(render)));

/** A plain page of the sandbox's own. */
export function htmlPage(title: string, body: Html, status = 200): Response {
  const page = html`<!doctype html>
    <html lang="en">
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <meta name="color-scheme" content="light dark" />
      <title>${title}</title>
      <body style="font: 16px/1.5 system-ui; max-width: 40rem; margin: 2rem auto; padding: 0 1rem">
        <main>
          <h1>${title}</h1>
          ${body}
        </main>
      </body>
    </html>`;
  const headers = { 'Content-Type': 'text/html; charset=utf-8' };
  return new Response(page.source, { status, headers });
}
