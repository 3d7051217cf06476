import type { Patch } from '#shared/contract/patch.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import type { Result } from '#shared/result.ts';
import type { Message, Value } from '#shared/words/message.ts';

// What passes over a room's socket. It has no zod in it, since the join page must stay small.

export const codeLength = 6;
export const longestName = 24;
/** Enough to work some 1,800 plots of a farm at once. */
export const mostMessageBytes = 64 * 1024;

/** The address in the QR code. */
export function joinUrl(address: string, port: number, code: string): string {
  return `http://${address}:${port}/?code=${code}`;
}

/** What a device shows as it connects. The secret is its own, and a room that knows it asks for no code. */
export interface Credentials {
  readonly secret: string;
  readonly code?: string;
}

/** Why a device is not let in. It comes as the message of socket.io's `connect_error`. */
export const turnedAway = ['needsCode', 'wrongCode', 'tooManyTries'] as const;
export type TurnedAway = (typeof turnedAway)[number];

/** Where a device stands in the room. */
export interface Standing {
  /** Null until it has joined. */
  readonly name: string | null;
  /** The host is being asked to give it back the place of the guest with this name. */
  readonly claims: string | null;
  readonly seat: number | null;
  readonly friendlyNames: boolean;
  /** The game that is about to be played. A seat that awaits a device has no name. */
  readonly lobby: { readonly title: Value; readonly seats: readonly (Value | null)[] } | null;
}

export interface ToGuest {
  standing(standing: Standing): void;
  /** The whole match to show, or none. It comes after every connecting, and is the sign that requests may be sent. */
  match(snapshot: Snapshot | null): void;
  changed(patch: Patch, events: readonly Message[]): void;
  removed(): void;
  /** The host has closed the room on purpose. */
  closing(): void;
}

/** A request on one of the app's channels. Sent again with the same id, it is not carried out again. */
export interface Asking {
  readonly channel: string;
  readonly request: unknown;
  readonly id: string;
}

export interface FromGuest {
  join(name: string, reply: (result: Result<void>) => void): void;
  ask(asking: Asking, reply: (result: Result<unknown>) => void): void;
  leave(): void;
}
