import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readEnvironment } from '@/server/environment';

function read(fileText, variables = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'bizsetu-env-'));
  try {
    writeFileSync(join(folder, 'env'), fileText);
    return readEnvironment(join(folder, 'env'), variables);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test('the example file as it stands runs the sandbox on port 3000', () => {
  expect(readEnvironment('.env.example', {})).toEqual({
    port: '3000',
    settings: {},
    sandboxDir: resolve('.sandbox'),
  });
});

test('half a backend is an error that names what is missing', () => {
  expect(() => read('BIZSETU_API_URL=https://api.example.com')).toThrow(
    /half configured.*BIZSETU_COURSES_API_URL.*BIZSETU_COGNITO_CLIENT_ID/,
  );
});

test('a file saved on Windows is read, and the process’s variables win', () => {
  const file = '\uFEFFBIZSETU_BRAND_NAME="Udyog Setu"\r\nPORT=4000\r\n';
  expect(read(file, { PORT: '5000' })).toMatchObject({
    port: '5000',
    settings: { BIZSETU_BRAND_NAME: 'Udyog Setu' },
  });
});

test.each([
  ['a line of spaces', 'PORT=4000\n  \nBIZSETU_BRAND_NAME=Udyog Setu\n'],
  ['carriage returns alone', 'PORT=4000\rBIZSETU_BRAND_NAME=Udyog Setu\r'],
])('a file with %s loses no setting', (_, file) => {
  expect(read(file)).toMatchObject({
    port: '4000',
    settings: { BIZSETU_BRAND_NAME: 'Udyog Setu' },
  });
});

test.each(['#12, MG Road', 'Shop #4, Kochi', 'Door # 7', 'https://example.com/#/office'])(
  '%s is read whole in quotes, and refused without them',
  (value) => {
    expect(read(`BIZSETU_HEAD_OFFICE = "${value}"`).settings.BIZSETU_HEAD_OFFICE).toBe(value);
    expect(() => read(`PORT=1\nBIZSETU_HEAD_OFFICE=${value}`)).toThrow(
      /^BIZSETU_HEAD_OFFICE in .* has a # in it. Put its value in double quotes/,
    );
  },
);

test('a comment may follow a value', () => {
  expect(read('BIZSETU_BRAND_NAME=Setu # for now').settings.BIZSETU_BRAND_NAME).toBe('Setu');
});

test.each([
  ['utf16le', '\uFEFFBIZSETU_BRAND_NAME=Setu'],
  ['latin1', 'BIZSETU_BRAND_NAME=Café'],
])('a file saved as %s is refused, not misread', (encoding, text) => {
  expect(() => read(Buffer.from(text, encoding))).toThrow('saved as UTF-8');
});

test('nothing but the app’s own settings is published', () => {
  expect(read('AWS_SECRET=x\nBIZSETU_UNKNOWN=y', { HOME: '/home/x' }).settings).toEqual({});
});
