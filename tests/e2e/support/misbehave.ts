import { BACKEND } from './badAnswers';

/** Gives `fault.answer` to every call but those in `spared`, and notes which calls got what. */
export async function misbehave(page, isExempt) {
  const backend = { fault: undefined, spared: new Set(), hit: new Set(), served: new Set() };
  await page.route(BACKEND, (route) => {
    const address = route.request().url();
    const isHit = backend.fault && !backend.spared.has(address) && !isExempt?.(route.request());
    backend[isHit ? 'hit' : 'served'].add(address);
    return isHit ? backend.fault.answer(route) : route.fallback();
  });
  return backend;
}
