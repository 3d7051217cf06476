import { computed, signal } from '@preact/signals';
import { defaultSettings } from '#shared/players/default-settings.ts';
import type { Session } from '#shared/protocol/session.ts';
import type { Value } from '#shared/words/message.ts';
import { translate } from '#shared/words/translate.ts';

/** The signed-in player, language and settings, as the main process last sent them. Set before anything is drawn. */
export const session = signal<Session>({
  version: '',
  language: 'es',
  settings: defaultSettings,
  player: null,
  returning: null,
  trouble: null,
});

export const language = computed(() => session.value.language);
export const settings = computed(() => session.value.settings);
export const player = computed(() => session.value.player);

/** Puts a message into words. A component that calls it is drawn again when the language changes. */
export function t(message: Value): string {
  return translate(message, language.value);
}

/** `4:07`, or `1:04:07`. */
export function duration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (part: number) => String(part % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return minutes < 60 ? `${minutes}:${two(seconds)}` : `${Math.floor(minutes / 60)}:${two(minutes)}:${two(seconds)}`;
}

/** A day such as `2026-12-31`, in the session's language. */
export function dayName(day: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(day).toLocaleDateString(language.value, { ...options, timeZone: 'UTC' });
}
