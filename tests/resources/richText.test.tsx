import { render } from '@testing-library/react';
import fc from 'fast-check';
import { createEditor, Editor } from 'slate';
import { describe, expect, test } from 'vitest';
import { readContent } from '@/resources/post/richText/readContent';
import { RichText } from '@/resources/post/richText/RichText';

/** The markup that a reader gets, less its attributes other than addresses. */
function shown(content) {
  const { container, unmount } = render(<RichText content={content} />);
  const html = container.firstElementChild?.innerHTML ?? '';
  unmount();
  return html.replace(/ (?!href|src)[\w-]+="[^"]*"/g, '');
}

const DOCUMENT = [
  { type: 'paragraph', children: [{ text: 'Up to ' }, { text: '₹5 lakh', bold: true }] },
];

describe('stored content', () => {
  test.each([
    ['a document', DOCUMENT],
    ['a JSON string', JSON.stringify(DOCUMENT)],
    ['HTML', '<p>Up to <b>₹5 lakh</b></p>'],
  ])('shows the same as %s', (_, content) => {
    expect(shown(content)).toBe('<p>Up to <strong>₹5 lakh</strong></p>');
  });

  test.each([
    ['Cost < 5 & rising\r\n\r\nSecond', '<p>Cost &lt; 5 &amp; rising</p><p>Second</p>'],
    ['2026', '<p>2026</p>'],
    ['[{"type": "para', '<p>[{"type": "para</p>'],
    [
      [{ type: 'callout', children: [{ text: 'Kept' }] }, { type: 'paragraph' }, null],
      '<p>Kept</p>',
    ],
  ])('%j loses no words', (content, html) => expect(shown(content)).toBe(html));

  test.each([null, undefined, '', [], {}, 7, [[]]].map((content) => [content]))(
    '%j shows nothing',
    (content) => {
      expect(shown(content)).toBe('');
    },
  );

  test('of any shape gives a document that Slate can open', () => {
    const type = fc.constantFrom(
      'paragraph',
      'link',
      'image',
      'bulleted-list',
      'list-item',
      'other',
    );
    const { node } = fc.letrec((tie) => ({
      node: fc.oneof(
        { maxDepth: 4 },
        fc.jsonValue({ maxDepth: 1 }),
        fc.record({ text: fc.string() }),
        fc.record({
          type,
          url: fc.constant('https://example.com/a'),
          children: fc.array(tie('node'), { maxLength: 3 }),
        }),
      ),
    }));
    fc.assert(
      fc.property(fc.array(node, { maxLength: 4 }), (content) => {
        const editor = Object.assign(createEditor(), { children: readContent(content) });
        expect(Editor.start(editor, []).offset).toBe(0);
        expect(JSON.stringify(editor.children)).not.toContain('"children":[]');
      }),
      { seed: 7, numRuns: 200 },
    );
  });
});

describe('safety', () => {
  test.each([
    'javascript:alert(1)',
    ' JaVaScRiPt:alert(1)//example.com',
    'data:text/html,x',
    'file:///etc/x',
    'ftp://example.com',
  ])('a link to %j is only its words', (url) =>
    expect(shown([{ type: 'link', url, children: [{ text: 'Go' }] }])).toBe('<p>Go</p>'),
  );

  test.each(['https://example.com/', 'mailto:help@example.com', 'tel:+911234567890'])(
    'a link to %s is followed',
    (url) => {
      expect(shown([{ type: 'link', url, children: [{ text: 'Go' }] }])).toBe(
        `<p><a href="${url}">Go</a></p>`,
      );
    },
  );

  test('scripts, styles and handlers in HTML are dropped', () => {
    const html =
      '<style>p{}</style><p onclick="x()">Text<script>x()</script></p><img src="javascript:x()">';
    expect(shown(html)).toBe('<p>Text</p>');
  });
});

describe('pasted HTML keeps its structure', () => {
  test('from a web page', () => {
    const html = `
      <div><h2>Who can apply</h2>
        <ol>
          <li>Adults
            <ul><li><em>Women</em> first</li></ul>
          </li>
          <li><p>New units</p></li>
        </ol>
        <blockquote><p>Confirm <a href="https://example.com/">here</a></p></blockquote>
        <table><tr><th>Town</th><td><p>15%</p></td></tr></table>
        <p><a href="https://example.com/"><img src="https://example.com/a.png"></a></p>
      </div>`;
    expect(shown(html)).toBe(
      '<h2>Who can apply</h2><ol><li>Adults<ul><li><em>Women</em> first</li></ul></li><li>New units</li></ol>' +
        '<blockquote>Confirm <a href="https://example.com/">here</a></blockquote><p><strong>Town</strong> | 15%</p>' +
        '<figure><img src="https://example.com/a.png"></figure>',
    );
  });

  test('from Google Docs', () => {
    const html = `<b style="font-weight:normal"><p><span style="font-weight:400">Plain </span><span style="font-weight:700;font-style:italic">both</span></p></b>`;
    expect(shown(html)).toBe('<p>Plain <strong><em>both</em></strong></p>');
  });

  test('from Word', () => {
    const item = (level, marker, text) =>
      `<p class=MsoListParagraph style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='mso-list:Ignore'>${marker}<span>&nbsp;</span></span><![endif]>${text}<o:p></o:p></p>\n`;
    const html = `${item(1, '1.', 'Register')}${item(2, 'o', 'Online')}${item(1, '2.', 'Apply')}<p>&nbsp;</p>${item(1, '·', 'Note')}`;
    expect(shown(html)).toBe(
      '<ol><li>Register<ul><li>Online</li></ul></li><li>Apply</li></ol><ul><li>Note</li></ul>',
    );
  });
});
