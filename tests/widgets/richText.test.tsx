import fc from 'fast-check';
import { createEditor, Editor } from 'slate';
import { describe, expect, test } from 'vitest';
import { readContent } from '@/domain/richText/readContent';
import { RichText } from '@/widgets/richText/RichText';
import { render } from '../support/render';

/** The markup that a reader gets, with only the attributes that carry meaning. */
function shown(content) {
  const { container, unmount } = render(<RichText content={content} />);
  const html = container.firstElementChild?.innerHTML ?? '';
  unmount();
  return html.replace(/ (?!href|src|start|type|colspan|rowspan)[\w-]+="[^"]*"/g, '');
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

  test('a list stored with a paragraph among its items shows that as an item', () => {
    const children = ['list-item', 'paragraph'].map((type) => ({
      type,
      children: [{ text: 'A' }],
    }));
    expect(shown([{ type: 'numbered-list', children }])).toBe('<ol><li>A</li><li>A</li></ol>');
  });

  test('of any shape gives a document that Slate can open', () => {
    const type = fc.constantFrom(
      'paragraph',
      'link',
      'image',
      'bulleted-list',
      'list-item',
      'list-paragraph',
      'table',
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
        '<blockquote>Confirm <a href="https://example.com/">here</a></blockquote>' +
        '<div><table><tbody><tr><th><p>Town</p></th><td><p>15%</p></td></tr></tbody></table></div>' +
        '<figure><img src="https://example.com/a.png"></figure>',
    );
  });

  test('from Google Docs', () => {
    const html = `<b style="font-weight:normal"><p><span style="font-weight:400">Plain </span><span style="font-weight:700;font-style:italic">both</span></p></b>`;
    expect(shown(html)).toBe('<p>Plain <strong><em>both</em></strong></p>');
  });

  const item = (level, marker, text, list = 0) =>
    `<p class=MsoListParagraph style='mso-list:l${list} level${level} lfo1'><![if !supportLists]><span style='mso-list:Ignore'>${marker}<span>&nbsp;</span></span><![endif]>${text}<o:p></o:p></p>\n`;

  test('from Word', () => {
    const html = `${item(1, '1.', 'Register')}${item(2, 'o', 'Online')}${item(1, '2.', 'Apply')}<p>&nbsp;</p>${item(1, '·', 'Note', 1)}`;
    expect(shown(html)).toBe(
      '<ol><li>Register<ul><li>Online</li></ul></li><li>Apply</li></ol><ul><li>Note</li></ul>',
    );
  });

  // prettier-ignore
  test.each([
    ['a list that goes on after a note', '<ol><li>A</li></ol><p>Note</p><ol start="2"><li>B</li></ol>', '<ol><li>A</li></ol><p>Note</p><ol start="2"><li>B</li></ol>'],
    ['an item with its own number', '<ol> <li>A</li> <li value="7">B</li> <li>C</li> </ol>', '<ol><li>A</li></ol><ol start="7"><li>B</li><li>C</li></ol>'],
    ['letters', '<ol type="A"><li>A</li></ol>', '<ol type="A"><li>A</li></ol>'],
    ['Roman numerals set by style', '<ol style="list-style: lower-roman"><li>A</li></ol>', '<ol type="i"><li>A</li></ol>'],
    ['a step of two paragraphs', '<ol><li>\n<p>A</p>\n<p>More</p>\n</li><li>B</li></ol>', '<ol><li>A<p>More</p></li><li>B</li></ol>'],
    ['a step that is a picture', '<ol><li> <img src="/a.png"> </li><li>B</li></ol>', '<ol><li><figure><img src="/a.png"></figure></li><li>B</li></ol>'],
    ['Google Docs’ letters', '<ol start="3"><li style="list-style-type:decimal"><p>A</p></li><ol><li style="list-style-type:lower-alpha"><p>x</p></li></ol></ol>', '<ol start="3"><li>A<ol type="a"><li>x</li></ol></li></ol>'],
    ['Word’s list after a note', `${item(1, '1.', 'A')}<p class=MsoNormal>Note</p>${item(1, '2.', 'B')}`, '<ol><li>A</li></ol><p>Note</p><ol start="2"><li>B</li></ol>'],
    ['Word’s letters, past (h)', `${item(1, '(h)', 'A')}<p>Note</p>${item(1, '(i)', 'B')}`, '<ol start="8" type="a"><li>A</li></ol><p>Note</p><ol start="9" type="a"><li>B</li></ol>'],
    ['Word’s Roman numerals', item(1, 'IV.', 'A') + item(1, 'V.', 'B'), '<ol start="4" type="I"><li>A</li><li>B</li></ol>'],
    ['Word’s clauses', item(1, '4.', 'A') + item(2, '4.1', 'x') + item(2, '4.2', 'y') + item(1, '5.', 'B'), '<ol start="4"><li>A<p>4.1&nbsp;x</p><p>4.2&nbsp;y</p></li><li>B</li></ol>'],
    ['Word’s numbers with a word or a zero', item(1, 'Step 3:', 'A') + item(1, '04.', 'B', 1), '<p>Step 3:&nbsp;A</p><p>04.&nbsp;B</p>'],
    ['Word’s Roman numerals from (v)', item(1, '(v)', 'A') + item(1, '(vi)', 'B') + item(1, '(vii)', 'C'), '<ol start="5" type="i"><li>A</li><li>B</li><li>C</li></ol>'],
    ['Word’s letters from (i)', item(1, '(i)', 'A') + item(1, '(j)', 'B'), '<ol start="9" type="a"><li>A</li><li>B</li></ol>'],
    ['Word’s letters past z', item(1, 'z.', 'A') + item(1, 'aa.', 'B') + item(1, 'bb.', 'C'), '<ol start="26" type="a"><li>A</li></ol><p>aa.&nbsp;B</p><p>bb.&nbsp;C</p>'],
    ['styles set by class', '<style><!-- .a {font-weight:700} .b {display:none} --></style><p class=a>A</p><p class=a style="font-weight:400">B</p><p class=b>C</p>', '<p><strong>A</strong></p><p>B</p>'],
    ['Word’s Hindi letters', item(1, 'क)', 'A'), '<p>क)&nbsp;A</p>'],
    ['Word’s step of two paragraphs', `${item(1, '1.', 'A')}<p class=MsoListParagraphCxSpMiddle>More</p>${item(1, '2.', 'B')}`, '<ol><li>A<p>More</p></li><li>B</li></ol>'],
    ['raised, lowered and struck text', '<p>₹500<sup>1</sup> CO<sub>2</sub> <del>10</del> 20</p>', '<p>₹500<sup>1</sup> CO<sub>2</sub> <s>10</s> 20</p>'],
    ['the same set by style', '<span style="vertical-align:super">1</span><span style="vertical-align:sub">2</span><span style="text-decoration:line-through">10</span>', '<p><sup>1</sup><sub>2</sub><s>10</s></p>'],
  ])('with %s', (_, html, expected) => expect(shown(html)).toBe(expected));

  test('from Excel, without hidden rows and columns, and with what a class strikes out', () => {
    const html = `<style><!--table {mso-displayed-decimal-separator:"\\.";} td {text-decoration:none;}
      .xl65 {text-decoration:line-through;} --></style>
      <table><col><col style='display:none'><col>
      <tr><td colspan=3>Limits</td></tr>
      <tr style='display:none'><td rowspan=2>Shishu</td><td>code</td><td>25,000</td></tr>
      <tr><td>code</td><td class=xl65>50,000</td></tr></table>`;
    expect(shown(html)).toBe(
      '<div><table><tbody><tr><td colspan="2"><p>Limits</p></td></tr>' +
        '<tr><td><p>Shishu</p></td><td><p><s>50,000</s></p></td></tr></tbody></table></div>',
    );
  });

  test('with a table’s merged, empty and two-line cells in place', () => {
    const html = `<table><caption>Limits</caption>
      <thead><tr><th colspan="2" rowspan="5">Loan</th></tr></thead>
      <tbody><tr><td rowspan="3"><p>₹50,000</p><p>5 years</p></td><td rowspan="2">&nbsp;</td></tr>
      <tr></tr><tr><td>Rural</td></tr></tbody></table>`;
    expect(shown(html)).toBe(
      '<p>Limits</p><div><table><tbody><tr><th colspan="2"><p>Loan</p></th></tr>' +
        '<tr><td rowspan="2"><p>₹50,000</p><p>5 years</p></td><td></td></tr>' +
        '<tr><td><p>Rural</p></td></tr></tbody></table></div>',
    );
  });
});
