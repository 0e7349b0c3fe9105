const PAGE_SIZE = 1_000;

const VERBS = ['Fix', 'Order', 'Review', 'Pack', 'Renew', 'Count', 'Deliver'];
const THINGS = ['labels', 'pouches', 'licence', 'roaster', 'invoices', 'बाजरा stock', 'van', 'oil'];
const STATUSES = ['OPEN', 'ASSIGNED', 'INPROGRESS', 'DONE', 'CANCELLED'];
const PEOPLE = ['Sameer Shaikh', 'Lakshmi Iyer', 'Divya Hegde'];

const pick = (choices, number) => choices[number % choices.length];
const day = (offset) => new Date(Date.UTC(2026, 0, 1 + offset)).toISOString();

/** Always the same tickets, each with its own title, in an order that no column is sorted by. */
function ticket(_, index) {
  const number = (index * 7_919) % 100_003;
  const status = pick(STATUSES, number);
  return {
    identifier: `ticket-${index}`,
    type: 'Ticket',
    title: `${pick(VERBS, number)} the ${pick(THINGS, number)} for order ${number}`,
    detail: 'What is wrong, what was tried, and what should happen next. '.repeat(3),
    primaryTag: `Project ${number % 23}`,
    secondaryTag: `Sprint ${number % 31}`,
    priority: `P${1 + (number % 4)}`,
    dueDate: day(number % 700).slice(0, 10),
    createdDate: day(number % 311),
    status,
    ...(status !== 'OPEN' && {
      username: `${number % 3}@example.com`,
      userDisplayName: pick(PEOPLE, number),
    }),
  };
}

/** Answers the page's `/work` calls from `length` generated tickets. The sandbox answers the rest. */
export async function serveBacklog(page, length) {
  const tickets = Array.from({ length }, ticket);
  await page.route(/\/api\/work\?/, (route) => {
    const query = new URL(route.request().url()).searchParams;
    if (query.has('username')) return route.fulfill({ json: { items: [] } });
    const start = Number(query.get('lastEvaluatedKey'));
    const end = start + PAGE_SIZE;
    const lastEvaluatedKey = end < length ? String(end) : undefined;
    return route.fulfill({ json: { items: tickets.slice(start, end), lastEvaluatedKey } });
  });
  await page.route(/\/api\/work\/ticket-/, (route) => {
    const request = route.request();
    const index = Number(/ticket-(\d+)/.exec(request.url())[1]);
    if (request.method() === 'PUT') tickets[index] = request.postDataJSON();
    return route.fulfill({ json: { data: tickets[index] } });
  });
  await page.route(/workId=ticket-/, (route) => route.fulfill({ json: { items: [] } }));
}
