import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paginate } from '@/features/projectReport/standard/pdf/paginate';

const span = (top, bottom) => ({ top, bottom });
const pagesOf = (layout) =>
  paginate({ content: [], groups: [], breaks: [], tables: [], ...layout }, 100);
const rows = (count, height) =>
  Array.from({ length: count }, (_, at) => span(at * height, (at + 1) * height));

test('a long table is divided between rows, under its repeated head', () => {
  const head = span(0, 20);
  expect(pagesOf({ content: rows(9, 20), tables: [{ ...span(0, 180), head }] })).toEqual([
    span(0, 100),
    { ...span(100, 180), head },
  ]);
});

test('a group moves whole to the next page, unless no page could hold it', () => {
  const content = rows(15, 10);
  expect(pagesOf({ content, groups: [span(70, 120)] })[0]).toEqual(span(0, 70));
  expect(pagesOf({ content, groups: [span(30, 150)] })[0]).toEqual(span(0, 100));
});

test('breaks that were asked for are made, but never give a blank page', () => {
  const content = [span(5, 20), span(400, 420)];
  expect(pagesOf({ content, breaks: [5, 30, 32, 420] })).toEqual([span(0, 30), span(330, 420)]);
});

test('every line of any document is whole on exactly one page', () => {
  const line = fc.record({ gap: fc.nat(150), height: fc.integer({ min: 5, max: 100 }) });
  const wholeOnOnePage = (lines) => {
    let y = 0;
    const content = lines.map(({ gap, height }) => span((y += gap), (y += height)));
    const pages = pagesOf({ content });
    const holds = (page, { top, bottom }) => page.top <= top + 1 && page.bottom >= bottom - 1;
    for (const part of content) expect(pages.filter((page) => holds(page, part))).toHaveLength(1);
    for (const page of pages) expect(content.some((part) => holds(page, part))).toBe(true);
  };
  fc.assert(fc.property(fc.array(line), wholeOnOnePage), { seed: 2027, numRuns: 200 });
});
