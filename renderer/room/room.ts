import { computed, signal } from '@preact/signals';
import { joinUrl } from '#shared/protocol/guest.ts';
import type { RoomView } from '#shared/protocol/room.ts';

/** The open room, as the main process last sent it. */
export const room = signal<RoomView | null>(null);

/** Whether a game is planned, and waits for its players. */
export const hasLobby = computed(() => room.value?.table?.started === false);

/** Undefined on a computer that is on no network. */
export function urlOf({ address, port, code }: RoomView): string | undefined {
  return address === null ? undefined : joinUrl(address, port, code);
}

/** In two halves, which are easier to read out and to copy. */
export function spacedCode({ code }: RoomView): string {
  return `${code.slice(0, code.length / 2)}\u00a0${code.slice(code.length / 2)}`;
}
