import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { SETTING_NAMES, type RawSettings, type SettingName } from '@/shared/settings/schema';
import { readEnvFile } from './envFile';

/** Set all of these to use a real backend, or none to use the sandbox. */
const BACKEND: SettingName[] = [
  'BIZSETU_API_URL',
  'BIZSETU_COURSES_API_URL',
  'BIZSETU_DPR_API_URL',
  'BIZSETU_COGNITO_USER_POOL_ID',
  'BIZSETU_COGNITO_CLIENT_ID',
];

export interface Environment {
  port: string;
  /** Only the app's own settings: these are served to every visitor. */
  settings: RawSettings;
  /** Absent when a real backend is configured. */
  sandboxDir?: string;
  /** Runs the sandbox in its minimal mode. */
  minimal?: boolean;
}

/** Reads `file`, or `.env` if there is one. The process's own variables win over the file's. */
export function readEnvironment(file?: string, own = process.env): Environment {
  const path = file ?? (existsSync('.env') ? '.env' : undefined);
  const fromFile = path ? readEnvFile(path) : {};
  const variables: Partial<Record<string, string>> = { ...fromFile, ...own };

  const settings: RawSettings = {};
  for (const name of SETTING_NAMES) {
    const value = variables[name]?.trim();
    if (value) settings[name] = value;
  }

  const missing = BACKEND.filter((name) => !settings[name]);
  const isSandbox = missing.length === BACKEND.length && !settings.BIZSETU_COGNITO_ENDPOINT;
  if (!isSandbox && missing.length > 0) {
    throw new Error(`The backend is only half configured. Also set ${missing.join(', ')}.`);
  }

  return {
    port: variables.PORT || '3000',
    settings,
    sandboxDir: isSandbox ? resolve(variables.SANDBOX_DATA_DIR || '.sandbox') : undefined,
  };
}
