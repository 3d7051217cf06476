import { session } from '#renderer/kit/session.ts';
import { defaultSettings } from '#shared/players/default-settings.ts';
import type { Settings } from '#shared/players/settings.ts';
import { languageFor } from '#shared/words/translate.ts';
import { randomText } from './link';

// What a guest's browser remembers. One that allows no storage remembers for as long as the page lives.

function read(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function write(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    // The game goes on, and the host can give the seat back if the page is lost.
  }
}

/** What the room knows this device by. Whoever has it has the seat. */
export function deviceSecret(): string {
  const secret = read('recreo-secret') ?? randomText(16);
  write('recreo-secret', secret);
  return secret;
}

export const lastName = { get: () => read('recreo-name') ?? '', set: (name: string) => write('recreo-name', name) };

function adopt(settings: Settings): void {
  const language = settings.language === 'system' ? languageFor(navigator.languages) : settings.language;
  session.value = { ...session.peek(), settings, language };
}

export function loadSettings(): void {
  adopt({ ...defaultSettings, ...JSON.parse(read('recreo-settings') ?? '{}') });
}

export function changeSettings(changes: Partial<Settings>): void {
  adopt({ ...session.peek().settings, ...changes });
  write('recreo-settings', JSON.stringify(session.peek().settings));
}
