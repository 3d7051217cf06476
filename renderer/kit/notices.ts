import { signal } from '@preact/signals';
import type { Notice } from '#shared/protocol/session.ts';
import type { Message } from '#shared/words/message.ts';

export const notices = signal<readonly (Notice & { readonly id: number })[]>([]);
let lastId = 0;
const infoMs = 4000;

export function dismiss(id: number): void {
  notices.value = notices.peek().filter((notice) => notice.id !== id);
}

/** An `info` notice disappears by itself; a warning or an error stays until it is dismissed. */
export function notify(message: Message, tone: Notice['tone']): void {
  const id = ++lastId;
  const others = notices.peek().filter((notice) => JSON.stringify(notice.message) !== JSON.stringify(message));
  notices.value = [...others, { id, message, tone }];
  if (tone === 'info') {
    setTimeout(() => dismiss(id), infoMs);
  }
}
