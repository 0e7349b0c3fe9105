import { setTimeout as delay } from 'node:timers/promises';

const MAX_ROWS = 200;
const ANSWER_MS = 150;

const STATES = ['KARNATAKA', 'KERALA', 'GUJARAT', 'ASSAM', 'PUNJAB'];
const TRADES = ['weavers', 'potters', 'bakers', 'printers', 'welders', 'tailors', 'growers'];
const SENTENCES = [
  'A unit that has traded for a year may borrow up to ₹10,00,000 for machinery or stock. ',
  'आवेदन के साथ उद्यम पंजीकरण, बैंक विवरण और परियोजना रिपोर्ट की फ़ाइल लगाएँ। ',
];

const pick = (choices, number) => choices[number % choices.length];
const line = (type, text) => ({ type, children: [{ text }] });

/** Always the same schemes, each of about 2,000 characters in English and Hindi. */
const scheme = (_, index) => ({
  identifier: `scheme-${index}`,
  type: 'govtscheme',
  title: `Support ${index} for ${pick(TRADES, index)}`,
  summary: SENTENCES[0],
  category: 'Subsidies',
  categoryId: 'subsidies',
  tags: [...(index % 2 ? ['CENTRAL'] : ['STATE', pick(STATES, index)]), 'BUSINESS', 'ONLINE'],
  content: ['Benefits', 'Who can apply', 'How to apply'].flatMap((heading) => [
    line('heading-one', heading),
    line('paragraph', SENTENCES.join('').repeat(2)),
    {
      type: 'numbered-list',
      children: [...SENTENCES, ...SENTENCES].map((text) => line('list-item', text)),
    },
  ]),
});

/** Answers the page's lists of posts from `length` generated schemes, and counts the calls. */
export async function serveCatalogue(page, length) {
  const schemes = Array.from({ length }, scheme);
  const served = { schemes, calls: 0 };
  await page.route(/\/api\/post\?/, async (route) => {
    served.calls++;
    const answerDue = delay(ANSWER_MS);
    const query = new URL(route.request().url()).searchParams;
    const start = Number(query.get('lastEvaluatedKey'));
    const end = start + Math.min(Number(query.get('limit')), MAX_ROWS);
    const lastEvaluatedKey = end < length ? String(end) : undefined;
    const body = JSON.stringify({ items: schemes.slice(start, end), lastEvaluatedKey });
    await answerDue;
    return route.fulfill({ contentType: 'application/json', body });
  });
  return served;
}
