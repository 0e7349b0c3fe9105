import { createHmac } from 'node:crypto';
import type { World } from '../world';
import { addressPathOf } from './fileStore';

const LIFETIME_MS = 15 * 60_000;

const signatureOf = ({ secret }: World, method: string, key: string, expires: string) =>
  createHmac('sha256', secret).update([method, key, expires].join('\n')).digest('hex');

export function signAddress(world: World, origin: string, method: 'GET' | 'PUT', key: string) {
  const expires = String(Date.now() + LIFETIME_MS);
  const signature = signatureOf(world, method, key, expires);
  return `${origin}${addressPathOf(key)}?expires=${expires}&signature=${signature}`;
}

export function isSigned(world: World, { method, url }: Request, key: string): boolean {
  const { expires = '', signature } = Object.fromEntries(new URL(url).searchParams);
  return Number(expires) > Date.now() && signature === signatureOf(world, method, key, expires);
}
