import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { printout } from '@/server/printout';

const BACKEND = {
  BIZSETU_API_URL: 'https://api.example.com/prod',
  BIZSETU_COURSES_API_URL: 'https://api.example.com/courses/',
  BIZSETU_DPR_API_URL: '/reports',
  BIZSETU_COGNITO_USER_POOL_ID: 'ap-south-1_AbCd12345',
  BIZSETU_COGNITO_CLIENT_ID: 'client',
};

const print = (what, changes) => printout(what, { settings: { ...BACKEND, ...changes } });

test('the policy lets the app call its own backend, Cognito, the bucket and Cashfree only', () => {
  expect(/connect-src ([^;]+)/.exec(print('headers'))[1].split(' ')).toEqual([
    "'self'",
    'https://api.example.com',
    'https://cognito-idp.ap-south-1.amazonaws.com',
    'https://*.amazonaws.com',
    'https://api.cashfree.com',
    'https://sandbox.cashfree.com',
  ]);
});

test('the deployment guide gives the headers that are sent', () => {
  const words = (text) => text.trim().split(/\s+/).join(' ');
  const sent = print('headers').replace(
    /https:\/\/api.example.com .*?\*.amazonaws.com/g,
    'BACKEND',
  );
  expect(words(readFileSync('docs/deployment.md', 'utf8'))).toContain(words(sent));
});

test.each([
  ['https://उदाहरण.example/files', 'https://xn--p1b6ci4b4b3a.example'],
  ['http://[::1]:9000/files', 'http://[::1]:9000'],
  ['http://localhost:*', 'http://localhost:*'],
])('%s is allowed as %s', (BIZSETU_FILES_ORIGIN, origin) => {
  expect(print('headers', { BIZSETU_FILES_ORIGIN })).toContain(` ${origin} `);
});

test.each(['https://a.example;script-src', 'https://a.example"', 'https://$host', 'a.example'])(
  '%s is refused by name, and never reaches a header',
  (BIZSETU_FILES_ORIGIN) => {
    expect(() => print('nginx', { BIZSETU_FILES_ORIGIN })).toThrow(
      'BIZSETU_FILES_ORIGIN must be an http(s) address or a path.',
    );
  },
);

test('there is nothing to print for the sandbox, or under another name', () => {
  expect(() => printout('settings', { settings: {}, sandboxDir: '.sandbox' })).toThrow(
    'A static host cannot run the sandbox',
  );
  expect(() => print('apache')).toThrow('one of settings, headers, nginx, not "apache"');
});
