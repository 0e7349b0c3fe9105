import { randomUUID } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kind } from '../storage/database';
import type { World } from '../world';

export const FILES_PATH = '/_sandbox/files';

interface FileDescription {
  name: string;
  contentType: string;
  /** Readable without a signature. */
  isPublic?: boolean;
}

export interface StoredFile extends FileDescription {
  /** The path of its address, decoded and without the leading slash. */
  key: string;
  /** Its name on disk, which owes nothing to what the user called it. */
  diskName: string;
}

export const FILE = kind<StoredFile>('file');

export const addressPathOf = (key: string) =>
  `/${key.split('/').map(encodeURIComponent).join('/')}`;

/** Undefined for an address that cannot be decoded, which names no file. */
export function keyOf(address: string): string | undefined {
  try {
    return decodeURIComponent(new URL(address, 'http://sandbox').pathname.slice(1));
  } catch {
    return undefined;
  }
}

export function diskPathOf({ filesDir }: World, file: StoredFile): string {
  mkdirSync(filesDir, { recursive: true });
  return join(filesDir, file.diskName);
}

const keyIn = (folder: string, { name }: FileDescription) =>
  `${FILES_PATH.slice(1)}/${folder}/${name.replaceAll('/', '_')}`;

/** Gives an upload a key of its own, so that two files of one name never collide. */
export function reserveFile({ db }: World, ouid: string, file: FileDescription): StoredFile {
  const diskName = randomUUID();
  const key = keyIn(diskName, file);
  return db.put(FILE, key, { ...file, key, diskName }, [ouid]);
}

/** Keys an upload by its unit and name, so that it replaces an earlier file of that name. */
export function reserveFileByName({ db }: World, ouid: string, file: FileDescription): StoredFile {
  const key = keyIn(ouid, file);
  const diskName = db.get(FILE, key)?.diskName ?? randomUUID();
  return db.put(FILE, key, { ...file, key, diskName }, [ouid, ...db.viewersOf(FILE, key)]);
}

/** Stores a file of the sandbox's own making. Its `address` has no origin, so any port serves it. */
export function storeFile(
  world: World,
  ouid: string,
  description: FileDescription,
  body: Buffer,
  reserve = reserveFile,
) {
  const file = reserve(world, ouid, description);
  writeFileSync(diskPathOf(world, file), body);
  return { key: file.key, address: addressPathOf(file.key) };
}

/** Lets `viewers` read a file. Naming another unit's file in a request shares nothing. */
export function shareFile({ db }: World, address: string, owner: string, viewers: string[]): void {
  const file = db.get(FILE, keyOf(address) ?? '');
  const current = file ? db.viewersOf(FILE, file.key) : [];
  if (file && current.includes(owner)) db.put(FILE, file.key, file, [...current, ...viewers]);
}
