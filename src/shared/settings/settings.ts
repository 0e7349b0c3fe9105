import { settingsSchema, type Settings } from './schema';

export class SettingsError extends Error {
  constructor(readonly faults: string[]) {
    super(faults.join('\n'));
  }
}

let current: Settings | undefined;

/** Checks and adopts the deployment's settings. Throws a `SettingsError` naming each bad one. */
export function applySettings(raw: unknown): void {
  const result = settingsSchema.safeParse(raw);
  if (!result.success) {
    throw new SettingsError(
      result.error.issues.map(({ path, message }) =>
        path.length > 0 ? `${path.join('.')} ${message}` : 'settings.json must hold an object',
      ),
    );
  }
  current = result.data;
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
