import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

test('lint refuses an API that a supported browser lacks, in browser code only', async () => {
  const source = `[1].toSorted();
new Intl.Segmenter();
URL.canParse('/');
[1].findLast(Boolean);`;
  const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId.startsWith('baseline-js/') });
  const refusedLines = async (filePath) =>
    (await eslint.lintText(source, { filePath }))[0].messages.map(({ line }) => line);
  expect(await refusedLines('src/main.ts')).toEqual([1, 2, 3]);
  expect(await refusedLines('src/server/cli.ts')).toEqual([]);
}, 300_000);
