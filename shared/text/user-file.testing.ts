import type { Result } from '#shared/result.ts';
import { translate } from '#shared/words/translate.ts';
import { withText } from './encoding';
import type { UserFile } from './user-file';

export function fileOf(content: string | Uint8Array, name = 'datos.txt'): UserFile {
  return withText({ name, bytes: typeof content === 'string' ? new TextEncoder().encode(content) : content });
}

/** Why a reader refused, in English; null if it did not. */
export function reasonOf(result: Result<unknown>): string | null {
  return result.ok ? null : translate(result.reason, 'en');
}
