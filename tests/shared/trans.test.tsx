import { I18nProvider } from '@lingui/react';
import { Trans } from '@lingui/react/macro';
import { expect, test } from 'vitest';
import { i18n, inLanguage } from '@/domain/i18n';
import { render } from '../support/render';

test('what looks like a tag in a user’s text stays text in a sentence', () => {
  const name = '<b>Kaveri</b> <0>Looms</0>';
  const { container } = render(
    <I18nProvider i18n={i18n}>
      <Trans>
        <em>Hello</em>, {name}
      </Trans>
    </I18nProvider>,
  );
  expect(container.textContent).toBe(`Hello, ${name}`);
});

test('a count in Marathi has Latin digits, like every other figure', () => {
  i18n.load('mr', { count: [['n', 'plural', { other: ['#'] }]] });
  expect(inLanguage('mr', () => i18n._('count', { n: 1_00_000 }))).toBe('1,00,000');
});
