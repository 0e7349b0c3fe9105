import { vi } from 'vitest';

/** Moves the clock on. Timers keep running in real time. */
export function passTime(ms) {
  const now = Date.now();
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  vi.setSystemTime(now + ms);
}

/** From now on, the app's timers run ten times as fast. For a test that must wait for a poll. */
export function hurryTimers() {
  const { setTimeout } = globalThis;
  // Longer ones are time limits, such as a test's own.
  const hurried = (ms) => (ms >= 1_000 && ms < 10_000 ? ms / 10 : ms);
  vi.spyOn(globalThis, 'setTimeout').mockImplementation((run, ms, ...rest) =>
    setTimeout(run, hurried(ms), ...rest),
  );
}
