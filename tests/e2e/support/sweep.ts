import { installProbe } from './probe';
import { expect, logIn, test } from './test';
import { VISITS } from './visits';

/** Each test starts a server and logs in, which is worth sharing among this many visits. */
const VISITS_PER_TEST = 18;

/** The scripts that each page is still fetching. The probe cannot see these. */
const downloads = new WeakMap();

/** Resolves with the page's text once nothing is loading or changing. */
export async function settle(page) {
  const pending = downloads.get(page);
  for (;;) {
    await Promise.allSettled(pending.splice(0));
    const text = await page.evaluate(() => window.probe.settle());
    if (pending.length === 0) return text;
  }
}

export async function open(page, address) {
  await page.evaluate((to) => window.probe.open(to), address);
  return settle(page);
}

/** Starts afresh, with nothing typed and nothing remembered of earlier answers. */
export async function reload(page, address) {
  await page.goto(address);
  return settle(page);
}

/** A browser with the probe in it, in which a person of `VISITS` is signed in. */
export async function probeAs(visitAs, person, options) {
  const page = await visitAs(undefined, { reducedMotion: 'reduce', ...options });
  await page.addInitScript(installProbe);
  downloads.set(page, []);
  page.on('request', (request) => {
    if (request.resourceType() !== 'script') return;
    downloads.get(page).push(request.response().then((response) => response?.finished()));
  });
  const [account, usertype] = person.split(' ');
  if (account === 'member') {
    await page.route('**/userprofile/*', async (route) => {
      const { data } = await (await route.fetch()).json();
      await route.fulfill({
        json: { data: { ...data, usertype, subscriptionStatus: 'subscribed' } },
      });
    });
  }
  if (person === 'visitor') await page.goto('/404');
  else await logIn(page, `${account === 'member' ? 'new' : person}@example.com`);
  await settle(page);
  return page;
}

/**
 * Defines the tests that make every visit, or with `ROUTE=pattern` those whose address matches.
 * `prepare` is given each test's page and person, and resolves with what to do for one visit.
 */
export function sweep(title, prepare) {
  const wanted = VISITS.filter(({ address }) => new RegExp(process.env.ROUTE ?? '').test(address));
  for (const person of new Set(wanted.map((visit) => visit.person))) {
    const theirs = wanted.filter((visit) => visit.person === person);
    for (let start = 0; start < theirs.length; start += VISITS_PER_TEST) {
      const visits = theirs.slice(start, start + VISITS_PER_TEST);
      test(`${title}: ${person}, from ${visits[0].address}`, async ({ visitAs }) => {
        test.slow();
        const page = await probeAs(visitAs, person);
        const make = await prepare(page, person);
        for (const visit of visits) {
          await test.step(visit.address, async () => {
            try {
              await make(visit);
            } catch (error) {
              // One run names every route that is at fault.
              expect.soft(error, visit.address).toBeUndefined();
              await reload(page, '/404');
            }
          });
        }
      });
    }
  }
}
