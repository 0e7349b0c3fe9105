/** Long enough for any browser to have begun the download. */
const KEEP_ADDRESS_MS = 60_000;

/** Hands a file to the browser's downloads. Give a `type` only for content that the app wrote. */
export function saveFile(content: Blob, name: string, type = 'application/octet-stream'): void {
  const link = document.createElement('a');
  // Overrides the MIME type, so that an uploaded HTML file can never open on this app's origin.
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}
