// Random histories, played through the real thunks against the sandbox. Each person has a store, as each would have a browser.
import fc from 'fast-check';
import { screen } from '@testing-library/dom';
import { afterAll, expect, test, vi } from 'vitest';
import { dayOf, daysAhead } from '@/domain/dates';
import { readBrief } from '@/domain/loanFile/brief';
import { loanFileOf } from '@/domain/loanFile/loanFile';
import { leftToPay } from '@/domain/loanFile/progress';
import { referenceOf } from '@/domain/loanFile/reference';
import { isDropped } from '@/domain/loanFile/status';
import { BY_MONTH, totalsOf } from '@/domain/loanFile/totals';
import { fetchEarlierFiles } from '@/resources/loanFile/earlierFiles';
import { requestOfItem, requestOfOrder } from '@/resources/loanFile/loanRequest';
import { summaryOf } from '@/resources/loanFile/loanSummary';
import { recordOf } from '@/resources/loanFile/record';
import { recordStep, syncFile } from '@/resources/loanFile/reviewThunks';
import { reviseLoan, sendPaper, updateFileTask } from '@/resources/loanFile/sharedThunks';
import { updateWork } from '@/resources/work/updateWork';
import { requestLoan } from '@/resources/workorder/workOrderSlice';
import { provideTokens } from '@/shared/http/send';
import { cancelReadBacks } from '@/shared/store/readBack';
import { chainLearned, scopeChanged } from '@/shared/store/scope';
import { openApp, stopApp } from '../../support/app';
import {
  as,
  findStored,
  intercept,
  resetBackend,
  sandboxAnswer,
  tokenOf,
} from '../../support/backend';
import { passTime } from '../../support/clock';

const { actor } = await vi.hoisted(async () => ({
  actor: new (await import('node:async_hooks')).AsyncLocalStorage(),
}));

// Writes wait their turn within one browser only.
vi.mock('@/shared/store/queueFor', async (original) => {
  const { queueFor } = await original();
  return { queueFor: (key) => queueFor(`${actor.getStore()?.name} ${key}`) };
});

// While it is on, every promise in this worker is slower.
afterAll(() => actor.disable());

const DAY_MS = 86_400_000;

const step = fc.record({
  word: fc.constantFrom(
    'Sent',
    'Queried',
    'Declined',
    'Sanctioned',
    'Sanctioned',
    'Sanctioned',
    'Disbursed',
    'Disbursed',
    'Disbursed',
    'Disbursed',
    'Withdrawn',
    'undo',
    'reject',
  ),
  lender: fc.constantFrom('A Bank', 'A Bank', 'A Bank', 'B Bank'),
  lakhs: fc.integer({ min: 1, max: 3 }),
  daysAgo: fc.constantFrom(0, 0, 0, 10),
});

/** What the two reviewers and the owner do at one moment, and which write then fails, before or after it is stored. */
const turn = fc.record({
  partner: step,
  root: fc.option(step, { freq: 2, nil: undefined }),
  owner: fc.constantFrom(undefined, 'paper', 'revise'),
  fault: fc.option(fc.record({ write: fc.nat(4), isStored: fc.boolean() }), {
    freq: 2,
    nil: undefined,
  }),
});

/** Races differ from run to run, so this history makes sure of a correction, a payment and a doubt. */
const CERTAIN = [
  { word: 'reject' },
  { word: 'Sanctioned', lakhs: 3 },
  { word: 'Disbursed' },
  { word: 'Disbursed', daysAgo: 10 },
].map((each) => ({ partner: { lender: 'A Bank', lakhs: 1, daysAgo: 0, ...each } }));

async function signIn(name, ouid) {
  const { store } = (await openApp(`/${ouid}/notifications`, { as: name })).element.props;
  await screen.findByRole('heading', { level: 1 });
  const { chain } = store.getState().scope;
  // Closing the app leaves its unit, so the store enters it again.
  stopApp();
  store.dispatch(scopeChanged(ouid));
  store.dispatch(chainLearned(chain));
  return (action) => actor.run({ name }, () => store.dispatch(action));
}

test.each([false, true])(
  'whatever happens, both sides end up with the same true file (minimal: %s)',
  { timeout: 120_000 },
  async (minimal) => {
    resetBackend({ minimal });
    const [owner, partner, root] = [
      await signIn('owner', 'kaveri-looms'),
      await signIn('partner', 'deccan-partners'),
      await signIn('root', 'ibc'),
    ];
    const tokens = new Map();
    provideTokens(() => {
      const { name } = actor.getStore();
      return tokens.get(name) ?? tokens.set(name, tokenOf(name)).get(name);
    });

    let fault;
    for (const call of ['POST /workline', 'PUT /work/:id', 'POST /work', 'POST /document']) {
      intercept(call, async ({ request }) => {
        if (!fault || fault.write-- !== 0) return undefined;
        if (fault.isStored) await sandboxAnswer(request);
        return Response.error();
      });
    }
    const wait = (ms) => (passTime(ms), tokens.clear());
    const seen = { doubts: 0, payments: 0, corrections: 0 };
    let sent = 0;

    async function play(turns) {
      let details;
      const papers = [];
      const item = async () => {
        const { identifier } = findStored('work', { type: 'LOANREQ' }).find(
          (row) => row.details.loanRequestDetails.totalCost === details.totalCost,
        );
        return (await as('root', 'ibc')(`GET /work/${identifier}`)).body.data;
      };
      const recordFile = (row) =>
        loanFileOf({
          request: requestOfItem(row),
          record: recordOf(row, findStored('workline', { workId: row.identifier })),
        });
      const ownFile = async () =>
        (await owner(fetchEarlierFiles([referenceOf(details)])).unwrap())[0];

      async function submit(corrects) {
        details = { businessName: 'Kaveri Looms', totalCost: 10_00_000 + sent++ };
        const order = await owner(
          requestLoan({ details, loanSought: 9_00_000, corrects, requestId: `request-${sent}` }),
        ).unwrap();
        await owner(
          updateFileTask({
            request: { ...requestOfOrder(order, 'kaveri-looms'), applicant: 'owner@example.com' },
            submissions: [],
          }),
        ).unwrap();
      }

      async function review(reviewer, row, { word, lender, lakhs, daysAgo }) {
        const file = recordFile(row);
        const undone = file.progress.steps.findLast((each) => each.word !== 'Revised');
        const amount = { Sanctioned: 2 * lakhs * 1_00_000, Disbursed: lakhs * 1_00_000 }[word];
        const event =
          word === 'undo'
            ? undone && { kind: 'undo', step: undone }
            : {
                kind: 'step',
                word,
                date: daysAhead(-daysAgo),
                amount,
                lender: word === 'Withdrawn' ? undefined : lender,
              };
        if (word === 'reject')
          await reviewer(
            updateWork({
              original: row,
              changes: { status: 'CLOSED', chosenAction: 'REJECTED' },
              done: '',
            }),
          );
        else if (event) await reviewer(recordStep({ item: row, event, seen: file.steps }));
        await reviewer(syncFile(row));
      }

      async function act(what, file) {
        if (what === 'revise')
          return owner(reviseLoan({ file, sought: { loanSought: 8_00_000 + papers.length } }));
        if (what !== 'paper') return undefined;
        const name = `paper-${sent}-${papers.length}.txt`;
        papers.push(name);
        return owner(
          sendPaper({
            file,
            item: 'Quotations',
            paper: new File(['paper'], name),
            onProgress() {},
          }),
        );
      }

      await submit();
      for (const { partner: first, root: second, owner: hers, fault: next } of turns) {
        wait(12 * DAY_MS);
        const [row, before] = [await item(), await ownFile()];
        const wasBefore = recordFile(row);
        fault = next && { ...next };
        await Promise.all([
          review(partner, row, first),
          second && review(root, row, second),
          act(hers, before),
        ]);
        fault = undefined;
        cancelReadBacks();

        wait(5_000);
        await partner(syncFile(await item())).unwrap();
        const latest = await item();
        const [his, theirs] = [recordFile(latest), await ownFile()];
        const listed = summaryOf(latest, theirs.tasks);
        const facts = ({ status, progress }) => [
          status,
          progress.sanctioned,
          progress.disbursed,
          progress.lender,
        ];
        expect(facts(theirs)).toEqual(facts(his));
        expect(facts(listed)).toEqual(facts(his));
        expect([listed.sought, listed.isUnsynced]).toEqual([theirs.sought.loanSought, false]);
        expect(readBrief(theirs.task.summary)).toEqual(JSON.parse(JSON.stringify(theirs.brief)));

        const storedPapers = papers
          .flatMap((name) => findStored('document', { name }))
          .map(({ name }) => name);
        expect(
          theirs.checklist.find(({ name }) => name === 'Quotations').papers.map(({ name }) => name),
        ).toEqual(storedPapers);

        const isOverpaid = his.progress.attempts.some((attempt) => leftToPay(attempt) < 0);
        expect(his.doubts.some(({ kind }) => kind === 'overpaid')).toBe(isOverpaid);
        // One reviewer alone can never make it so.
        if (!second && wasBefore.doubts.length === 0) expect(isOverpaid).toBe(false);

        const touched = [first, second].flatMap((each) =>
          each ? daysAhead(-each.daysAgo).slice(0, 7) : [],
        );
        const past = (file) =>
          totalsOf([file], BY_MONTH).filter(
            ({ group }) => group !== dayOf().slice(0, 7) && !touched.includes(group),
          );
        if (![first, second].some((each) => each?.word === 'undo'))
          expect(past(his)).toEqual(past(wasBefore));

        seen.doubts += his.doubts.length;
        seen.payments += Math.sign(his.progress.disbursed);
        if (isDropped(theirs.status)) {
          seen.corrections++;
          await submit(theirs.request.reference);
        }
      }
    }

    await fc.assert(fc.asyncProperty(fc.array(turn, { minLength: 7, maxLength: 7 }), play), {
      seed: minimal ? 26 : 27,
      numRuns: 5,
      examples: [[CERTAIN]],
      endOnFailure: true,
      includeErrorInReport: true,
    });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
  },
);
