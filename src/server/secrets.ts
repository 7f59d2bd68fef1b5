import { createHash, createHmac, randomBytes } from 'node:crypto';

export const GAME_ID = /^[\w-]{16}$/;

/** Whoever knows it may watch, so it cannot be guessed. */
export function newGameId(): string {
  return randomBytes(12).toString('base64url');
}

export function newSecret(): string {
  return randomBytes(24).toString('base64url');
}

/** The same key gives the same token again, although the server keeps neither of them. */
export function guestToken(invite: string, key = newSecret()): string {
  return createHmac('sha256', invite).update(key).digest('base64url');
}

/** Secrets are long and random, so a hash needs no salt, and comparing hashes gives nothing away. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}
