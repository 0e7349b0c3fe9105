import { ApiError, TIMEOUT_MS } from '../http/failure';
import { checkSettings, type Settings } from './schema';

export class SettingsError extends Error {
  constructor(errors: string[]) {
    super(errors.map((fault) => `${fault}.`).join(' '));
  }
}

let current: Settings | undefined;

/** Checks and adopts the deployment's settings. Throws a `SettingsError` naming each bad one. */
export function applySettings(raw: unknown): void {
  const checked = checkSettings(raw);
  if (checked.errors.length > 0) throw new SettingsError(checked.errors);
  current = checked.settings;
}

export async function loadSettings(): Promise<void> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch('/settings.json', { signal }).catch(() => {
    throw new ApiError(signal.aborted ? 'timeout' : 'offline');
  });
  const raw: unknown = await response.json().catch(() => {
    throw new SettingsError(['settings.json is missing, or is not JSON']);
  });
  applySettings(raw);
}

/** Call this inside functions: modules are evaluated before the settings arrive. */
export function settings(): Settings {
  if (!current) throw new TypeError('The settings have not been loaded.');
  return current;
}
