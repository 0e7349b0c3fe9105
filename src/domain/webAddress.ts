import { visibleText } from './typedText';

/** A link that is safe to follow for a typed site such as "www.example.com", or null. */
export function websiteLink(typed: string): string | null {
  const text = visibleText(typed);
  const address = /^https?:\/\//i.test(text) ? text : `https://${text}`;
  if (/\s/.test(text)) return null;
  try {
    const url = new URL(address);
    return /\.[a-z][a-z\d-]+$/.test(url.hostname) && !url.username ? url.href : null;
  } catch {
    return null;
  }
}
