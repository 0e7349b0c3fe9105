/** The storage key of an uploaded file: its address's path, decoded once, without the slash. */
export function keyOfAddress(address: string): string {
  try {
    return decodeURIComponent(new URL(address, location.origin).pathname.slice(1));
  } catch {
    return address;
  }
}

export const fileNameOfKey = (key: string): string => key.slice(key.lastIndexOf('/') + 1);
