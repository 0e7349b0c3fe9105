import { expect } from '@playwright/test';

/** Checks what every host of the app must do: its fallback, caching, compression and headers. */
export async function expectGoodHosting(request, site) {
  const get = async (path, headers) => {
    const response = await request.get(site + path, { headers });
    expect(response.headers(), path).toMatchObject({
      'content-security-policy': expect.stringContaining("default-src 'self'"),
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'strict-origin-when-cross-origin',
    });
    return { status: response.status(), text: await response.text(), ...response.headers() };
  };
  const neverKept = { 'cache-control': 'no-store' };

  const page = await get('/');
  expect(page).toMatchObject({ status: 200, ...neverKept });
  expect(page['content-security-policy']).not.toMatch(/script-src[^;]*(unsafe|data:|blob:|\*)/);
  expect(await get('/asha-foods/orguser/owner@example.com')).toMatchObject({
    status: 200,
    text: page.text,
    ...neverKept,
  });
  expect(await get('/settings.json')).toMatchObject({
    'content-type': 'application/json',
    ...neverKept,
  });

  const scripts = page.text.match(/\/assets\/[^"]+\.js/g);
  const answers = await Promise.all(
    scripts.map((path) => get(path, { 'Accept-Encoding': 'gzip' })),
  );
  // The smallest files are not worth compressing.
  const largest = answers.reduce((a, b) => (a.text.length > b.text.length ? a : b));
  expect(largest).toMatchObject({
    'cache-control': 'max-age=31536000, immutable',
    'content-encoding': 'gzip',
    // Known beforehand only for a file that was compressed beforehand.
    'content-length': expect.any(String),
    'content-type': expect.stringContaining('javascript'),
    vary: 'Accept-Encoding',
  });
  expect(await get(scripts[0], { 'Accept-Encoding': 'identity' })).not.toHaveProperty(
    'content-encoding',
  );
  expect(await get('/assets/gone.js')).toMatchObject({ status: 404, ...neverKept });
}
