import { randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';
import { range } from '#shared/lists.ts';
import * as z from '#shared/zod.ts';

/** A salted scrypt hash. It carries its costs, so they can rise without locking anyone out. */
export const secretSchema = z.object({
  salt: z.base64(),
  hash: z.base64().length(44),
  cost: z
    .int()
    .min(2)
    .max(2 ** 18),
  blockSize: z.int().min(1).max(16),
  parallelization: z.int().min(1).max(16),
});
export type Secret = z.infer<typeof secretSchema>;

/** 32 MB and a fraction of a second for each try. */
const costs = { cost: 2 ** 15, blockSize: 8, parallelization: 3 };

function derive(text: string, { salt, cost, blockSize, parallelization }: Omit<Secret, 'hash'>): Promise<Buffer> {
  const options = { cost, blockSize, parallelization, maxmem: 256 * cost * blockSize };
  return new Promise((resolve, reject) => {
    // The same accented password can be typed as different code points on different systems.
    scrypt(text.normalize('NFKC'), Buffer.from(salt, 'base64'), 32, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashSecret(text: string): Promise<Secret> {
  const settings = { salt: randomBytes(16).toString('base64'), ...costs };
  return { ...settings, hash: (await derive(text, settings)).toString('base64') };
}

export async function matchesSecret(text: string, secret: Secret): Promise<boolean> {
  return timingSafeEqual(await derive(text, secret), Buffer.from(secret.hash, 'base64'));
}

/** Without the letters and digits that are mistaken for each other when copied by hand. */
const codeAlphabet = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';

export function newRecoveryCode(): string {
  const group = () =>
    range(4)
      .map(() => codeAlphabet.charAt(randomInt(codeAlphabet.length)))
      .join('');
  return range(3).map(group).join('-');
}

/** A recovery code as it is hashed: its case, dashes and spaces do not matter. */
export function plainCode(code: string): string {
  return code.toUpperCase().replace(/[\s-]/g, '');
}
