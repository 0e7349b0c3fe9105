import { accessSync, constants, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const DATABASE = 'sandbox.db';
const FILES = 'files';

/** Makes sure that the sandbox can write to its folder, and says where things go in it. */
export function prepareDataFolder(folder: string) {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch {
    throw new Error(`Cannot write to ${folder}. Set SANDBOX_DATA_DIR to another folder.`);
  }
  return { database: join(folder, DATABASE), filesDir: join(folder, FILES) };
}

/** Removes only what the sandbox put there: the folder may hold other things. */
export function resetDataFolder(folder: string): void {
  prepareDataFolder(folder);
  for (const name of [DATABASE, `${DATABASE}-wal`, `${DATABASE}-shm`, FILES]) {
    rmSync(join(folder, name), { recursive: true, force: true });
  }
}
