import { checkSettings, type Settings } from './schema';

export class SettingsError extends Error {
  constructor(readonly faults: string[]) {
    super(faults.join('\n'));
  }
}

let current: Settings | undefined;

/** Checks and adopts the deployment's settings. Throws a `SettingsError` naming each bad one. */
export function applySettings(raw: unknown): void {
  const checked = checkSettings(raw);
  if (checked.faults.length > 0) throw new SettingsError(checked.faults);
  current = checked.settings;
}

export async function loadSettings(): Promise<void> {
  const raw: unknown = await fetch('/settings.json')
    .then((response) => response.json())
    .catch(() => {
      throw new SettingsError(['settings.json could not be fetched, or is not JSON']);
    });
  applySettings(raw);
}

/** Call this inside functions: modules are evaluated before the settings arrive. */
export function settings(): Settings {
  if (!current) throw new Error('The settings have not been loaded.');
  return current;
}
