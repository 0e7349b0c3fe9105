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

test('nothing but the app’s own settings is published', () => {
  expect(read('AWS_SECRET=x\nBIZSETU_UNKNOWN=y', { HOME: '/home/x' }).settings).toEqual({});
});
