import { readFileSync } from 'node:fs';
import { pdfText } from './support/pdfText';
import { generateReport, openPlan } from './support/reportForm';
import { expect, test } from './support/test';

const ROWS = 1_750;

/** A wide, styled table that no page could hold. Each row ends in a red mark, ten pixels tall. */
const FOREIGN_REPORT = `<style>
  body { font: 13px sans-serif; color: oklch(0.3 0.05 260) }
  h1, button { text-transform: uppercase }
  div { overflow: auto }
  table { width: 900px; border-spacing: 0 }
  th { background: #00f; color: #fff }
  td { height: 23px; border-bottom: 1px solid #ccc }
  i { display: block; float: right; width: 12px; height: 10px; background: #f00 }
</style><h1>Ledger</h1><div><table>
  <thead><tr><th>Entry</th><th>विवरण</th><th>Amount</th><th></th></tr></thead>
  ${Array.from({ length: ROWS }, (_, row) => `<tr><td>Entry ${row + 1}</td><td>कच्चा माल and freight</td><td>₹${(row * 7919).toLocaleString('en-IN')}</td><td><i></i></td></tr>`).join('')}
</table></div>`;

async function generateStandard(page) {
  await page.goto('/kaveri-looms/dprreq-dash');
  await generateReport(page);
  await page.getByRole('tab', { name: 'Standard report' }).click();
}

async function downloadFull(page) {
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download DPR' }).click();
  return readFileSync(await (await download).path());
}

/** Downloads the standard report, and picks each page's picture out of the PDF. */
async function downloadPages(page, name) {
  const download = page.waitForEvent('download', { timeout: 120_000 });
  await page.getByRole('button', { name: 'Download standard report' }).click();
  const path = test.info().outputPath('report.pdf');
  await (await download).saveAs(path);
  const pdf = readFileSync(path, 'latin1');
  const pictures = [...pdf.matchAll(/stream\n(\xff\xd8.*?\xff\xd9)\nendstream/gs)];
  console.log(`${name}: ${pictures.length} pages, ${pdf.length} bytes`);
  expect(pdf.match(/\/MediaBox \[0 0 612\.? 792\.?\]/g)).toHaveLength(pictures.length);
  return { bytes: pdf.length, pages: pictures.map(([, jpeg]) => btoa(jpeg)) };
}

/** In the browser: the heights of the red marks and blue heads near the right edge of a page. */
async function marksOn(jpeg) {
  const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${jpeg}` });
  await image.decode();
  const context = new OffscreenCanvas(1, image.height).getContext('2d');
  context.drawImage(image, -Math.round(image.width * 0.992), 0);
  const { data } = context.getImageData(0, 0, 1, image.height);
  let colours = '';
  for (let at = 0; at < data.length; at += 4) {
    const redness = data[at] - data[at + 2];
    colours += redness > 100 ? 'r' : redness < -100 ? 'b' : ' ';
  }
  const heights = (pattern) => (colours.match(pattern) ?? []).map(({ length }) => length);
  return { rows: heights(/r+/g), heads: heights(/b+/g) };
}

test('the full report is A4 text in any Indian script, and a long table loses no row', async ({
  visitAs,
}) => {
  const page = await visitAs('owner');
  // prettier-ignore
  const names = ['श्री लक्ष्मी', 'মৌসুমী', 'ਗੁਰਪ੍ਰੀਤ', 'શ્રદ્ધા', 'ଶ୍ରୀ', 'அழகு', 'శ్రీనివాస్', 'ಲಕ್ಷ್ಮೀ', 'കൃഷ്ണ', 'نور', 'ᱥᱟᱱᱛᱟᱲᱤ', 'ꯃꯤꯇꯩ'];
  const assets = Array.from({ length: 200 }, (_, row) => ({
    name: `Item ${row + 1}: ${names[row % names.length]}`,
    kind: 'machinery',
    quantity: 2,
    rate: 1_500,
  }));
  assets[7].name = 'Item 8: ' + 'W'.repeat(190);
  const fonts = [];
  page.on('request', (request) => request.url().endsWith('.woff') && fonts.push(request.url()));
  await openPlan(page, {
    assets,
    narrative: { market: `${'We sell nearby. '.repeat(1_200)}The end.` },
  });
  const pdf = await downloadFull(page);
  const pages = pdfText(pdf).split('\f').slice(0, -1);

  expect(pdf.toString('latin1').match(/\/MediaBox \[0 0 595\.28 841\.89\]/g)).toHaveLength(
    pages.length,
  );
  expect(pages.join().match(/Item \d+:/g)).toHaveLength(200);
  expect(pages.join()).toMatch(/The\s+end\./);
  for (const text of pages.filter((each) => /Item \d+:/.test(each)))
    expect(text).toContain('Item Quantity Rate (₹) Amount');
  const [, number] = /Means of finance (\d+)/.exec(pages[1]);
  expect(pages[number - 1]).toMatch(
    new RegExp(`Means of finance.*Page ${number} of ${pages.length}`, 's'),
  );
  expect(pages.join()).toContain('Total, before working capital 6,00,000');
  expect(new Set(fonts).size).toBe(2 * (names.length + 2));
});

test('a ten-year report downloads both ways, and a loan asks for its term loan and cash credit', async ({
  visitAs,
}) => {
  const page = await visitAs('owner');
  await generateStandard(page);
  // The project costs ₹16,50,000, and the owner puts in a tenth.
  expect(pdfText(await downloadFull(page))).toMatch(
    /कावेरी Looms.*Loan sought ₹14,85,000.*Profit after tax/s,
  );
  const { bytes, pages } = await downloadPages(page, 'Ten-year loan');
  expect(bytes).toBeLessThan(5_000_000);
  expect(pages.length).toBeGreaterThan(6);
  // A blank page compresses to about 20 kB.
  expect(Math.min(...pages.map((jpeg) => atob(jpeg).length))).toBeGreaterThan(40_000);

  await page.getByRole('button', { name: 'Apply for a loan with this report' }).click();
  await page.getByLabel('Step 4: Report and review').click();
  await expect(page.getByText('Loan you need: ₹14,85,000')).toBeVisible();
  await expect(
    page.getByText('₹11,00,000 is a term loan, and ₹3,85,000 is cash credit.'),
  ).toBeVisible();
  await expect(page.getByText('कावेरी Looms project report.pdf')).toBeVisible();

  await page.goto('/kaveri-looms/dprreq-dash');
  await page.getByRole('button', { name: 'Start from my last report' }).click();
  await expect(page.getByLabel('Business name')).toHaveValue('कावेरी Looms');
});

test('Cancel ends an export that is waiting for a picture', async ({ visitAs }) => {
  const page = await visitAs('owner');
  const body = '<h1>Plan</h1><img src="/never-arrives.png">';
  await page.route('**/generate-dpr', (route) => route.fulfill({ body }));
  await page.route('**/never-arrives.png', () => {});
  await generateStandard(page);
  await page.getByRole('button', { name: 'Download standard report' }).click();
  await expect(page.locator('iframe')).toHaveCount(2);
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('button', { name: 'Download standard report' })).toBeEnabled();
  await expect(page.locator('iframe')).toHaveCount(1);
});

/** The same red mark, from each place in which a style sheet can put a modern colour. */
const RED = 'oklch(0.63 0.26 29)';
const MARKS = [
  `background: ${RED}`,
  `background: color-mix(in oklab, ${RED} 99%, white)`,
  `background: ${RED}; transition: all 60s`,
  `background: linear-gradient(in oklch, ${RED}, ${RED})`,
  `background: linear-gradient(to right in hsl longer hue, ${RED}, ${RED})`,
  `&::before { content: ''; display: block; height: 10px; background: ${RED} }`,
];

test('colours that html2canvas cannot read are drawn', async ({ visitAs }) => {
  const page = await visitAs('owner');
  const body = `<style>
    body { margin: 0 }
    p { height: 10px }
    ${MARKS.map((style, index) => `#mark${index} { ${style} }`).join('')}
    h1::after { content: ' for the bank'; color: lab(30 20 -40); transition: color 60s }
  </style><h1>Plan</h1>${MARKS.map((_, index) => `<p id="mark${index}"></p>`).join('')}The end.`;
  await page.route('**/generate-dpr', (route) => route.fulfill({ body }));
  await generateStandard(page);
  const { pages } = await downloadPages(page, 'Modern colours');
  expect((await page.evaluate(marksOn, pages[0])).rows).toHaveLength(MARKS.length);
});

test('forty pages from another service keep every row and column', async ({ visitAs }) => {
  test.slow();
  const page = await visitAs('owner');
  await page.route('**/generate-dpr', (route) => route.fulfill({ body: FOREIGN_REPORT }));
  await generateStandard(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveCSS('text-transform', 'none');

  await test.step('Cancel stops the export and keeps the report', async () => {
    await page.getByRole('button', { name: 'Download standard report' }).click();
    await page.getByRole('button', { name: 'Cancel' }).click();
    await expect(page.getByRole('progressbar')).toBeHidden({ timeout: 60_000 });
    await expect(page.locator('iframe')).toHaveCount(1);
  });

  const pages = [];
  for (const jpeg of (await downloadPages(page, 'Another service')).pages) {
    pages.push(await page.evaluate(marksOn, jpeg));
  }
  expect(pages.length).toBeGreaterThanOrEqual(40);
  expect(pages.map(({ heads }) => heads.length)).toEqual(pages.map(() => 1));
  const marks = pages.flatMap(({ rows }) => rows);
  expect(marks).toHaveLength(ROWS);
  expect(Math.max(...marks) - Math.min(...marks)).toBeLessThanOrEqual(3);
});
