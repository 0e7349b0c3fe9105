import { v4 as uuid } from 'uuid';

/** The storage key of an uploaded file: its address's path, decoded once, without the slash. */
export function keyOfAddress(address: string): string {
  try {
    return decodeURIComponent(new URL(address, location.origin).pathname.slice(1));
  } catch {
    return address;
  }
}

/** The backend may key uploads by file name alone, so a random prefix makes each name unique. */
export const uniqueUploadName = (name: string): string => `${uuid().slice(-12)}--${name}`;

/** The name that the user knows the file by. */
export const fileNameOfKey = (key: string): string =>
  key.slice(key.lastIndexOf('/') + 1).replace(/^[\da-f]{12}--/, '');
