// The server's half of Cognito's variant of SRP-6a, over the 3072-bit group of RFC 3526.
import { createHash, createHmac, getDiffieHellman, hkdfSync, randomBytes } from 'node:crypto';
import { POOL_NAME } from './pool';

const fromHex = (hex: string) => BigInt(`0x${hex}`);

/** Big-endian bytes, with a leading zero where the top bit would read as a sign. */
function toBytes(value: bigint): Buffer {
  const hex = value.toString(16);
  const even = hex.length % 2 ? `0${hex}` : hex;
  return Buffer.from(/^[89a-f]/.test(even) ? `00${even}` : even, 'hex');
}

const sha256 = (...parts: (Buffer | string)[]) =>
  parts.reduce((hash, part) => hash.update(part), createHash('sha256')).digest();
const hashToNumber = (...parts: Buffer[]) => fromHex(sha256(...parts).toString('hex'));

const N = fromHex(getDiffieHellman('modp15').getPrime('hex'));
const g = 2n;
const k = hashToNumber(toBytes(N), toBytes(g));

function power(base: bigint, exponent: bigint): bigint {
  let result = 1n;
  for (const bit of exponent.toString(2)) {
    result = (result * result) % N;
    if (bit === '1') result = (result * base) % N;
  }
  return result;
}

/** What is kept of a password. Both are hexadecimal. */
export interface PasswordRecord {
  salt: string;
  verifier: string;
}

export function recordPassword(
  username: string,
  password: string,
  salt = randomBytes(16).toString('hex'),
): PasswordRecord {
  const x = hashToNumber(toBytes(fromHex(salt)), sha256(`${POOL_NAME}${username}:${password}`));
  return { salt, verifier: power(g, x).toString(16) };
}

export const isPassword = (username: string, password: string, record: PasswordRecord): boolean =>
  recordPassword(username, password, record.salt).verifier === record.verifier;

/** Answers the client's public value A with ours, and derives the key that both sides now share. */
export function answerClient(clientValue: string, { verifier }: PasswordRecord) {
  const A = /^[\da-f]+$/i.test(clientValue) ? fromHex(clientValue) : 0n;
  if (A % N === 0n) return undefined;
  const v = fromHex(verifier);
  const b = fromHex(randomBytes(32).toString('hex'));
  const B = (k * v + power(g, b)) % N;
  const u = hashToNumber(toBytes(A), toBytes(B));
  const S = power((A * power(v, u)) % N, b);
  const key = hkdfSync('sha256', toBytes(S), toBytes(u), 'Caldera Derived Key', 16);
  return { serverValue: B.toString(16), key: Buffer.from(key).toString('hex') };
}

/** The signature that only a client who knows the password can make. */
export const passwordClaim = (key: string, username: string, block: string, timestamp: string) =>
  createHmac('sha256', Buffer.from(key, 'hex'))
    .update(POOL_NAME + username)
    .update(Buffer.from(block, 'base64'))
    .update(timestamp)
    .digest('base64');
