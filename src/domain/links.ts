import { websiteLink } from './webAddress';

/** The address as a link that may be followed (http, https, mailto or tel), or null. */
export function followableLink(address: unknown): string | null {
  if (typeof address !== 'string') return null;
  const text = address.trim();
  return /^(mailto:\S+@\S+|tel:[+\d][\d ()-]*)$/i.test(text) ? text : websiteLink(text);
}

/** The address as the source of a picture or video, or null. It may be a path on this site. */
export function mediaSource(address: unknown): string | null {
  if (typeof address !== 'string') return null;
  const text = address.trim();
  const isComplete = /^(https?:\/\/[^\s/]|\/[^/\\]|data:image\/(png|jpeg|gif|webp);)/i.test(text);
  return isComplete ? text : websiteLink(text);
}
