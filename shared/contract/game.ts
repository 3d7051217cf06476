import type { Refusal, Result } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import type * as z from '#shared/zod.ts';
import type { Seat } from './seat';

/** What an action leads to. Events feed animation, sound, the status region and the terminal alike. */
export type Step<State> = { readonly ok: true; readonly state: State; readonly events: readonly Message[] } | Refusal;

export function accept<State>(state: State, ...events: readonly Message[]): Step<State> {
  return { ok: true, state, events };
}

/** `solved` is a puzzle that the computer finished: played, but neither won nor lost. */
export const outcomes = ['won', 'lost', 'draw', 'solved'] as const;
export type Outcome = (typeof outcomes)[number];

export interface SeatResult {
  readonly outcome: Outcome;
  /** What the game's score record is kept in. Null where this ending sets no record, of score or of time. */
  readonly score: number | null;
  /** Help that the rules saw. The match adds undo, and help asked for outside the rules. */
  readonly assisted: boolean;
}

export interface Played<Action> {
  readonly seat: number;
  readonly byComputer: boolean;
  readonly action: Action;
}

export interface History<State, Action> {
  readonly state: State;
  /** Every action that led to `state`, oldest first. */
  readonly played: readonly Played<Action>[];
}

/**
 * Go back to when only the first `rewindTo` actions had been played, or play one more that compensates.
 * It marks the game as assisted unless it is `fair`: it takes back nothing that chance or an opponent has answered.
 */
export type Undo<Action> = ({ readonly rewindTo: number } | { readonly compensate: Action }) & {
  readonly fair?: boolean;
};

/** What a typed line asks for: actions, something that the match does for every game, or an answer in words. */
export type Command<Action> =
  | { readonly kind: 'act'; readonly actions: readonly Action[] }
  | { readonly kind: 'undo' | 'redo' | 'save' | 'leave' }
  | { readonly kind: 'tell'; readonly lines: readonly Message[] };

export interface BotTurn {
  /** One of the game's `levels`. A level is a budget of work, never of time, so a seeded game repeats. */
  readonly level: string;
  readonly seed: number;
  /** To be polled every few milliseconds. Once it is true the answer is dropped, so return anything, at once. */
  readonly cancelled: () => boolean;
}

/** A personal best, kept for each of a game's categories over unassisted wins. */
export interface RecordKind {
  readonly of: 'score' | 'time';
  readonly better: 'lower' | 'higher';
  readonly name: Message;
}

/**
 * A game is one value that meets this contract, and everything in it is pure.
 *
 * Set-up, state and actions are plain JSON (no `undefined` in lists, no Map, no NaN). A state is never changed in
 * place, and the next one shares whatever did not change: the journal stores the difference between the two, and finds
 * it by comparing references.
 */
export interface Game<Setup = unknown, State = unknown, Action = unknown, View = unknown> {
  readonly id: string;
  readonly title: Message;
  /** Rises when the shape or meaning of a stored set-up, state or action changes. */
  readonly rulesVersion: number;
  readonly schemas: {
    readonly setup: z.ZodType<Setup>;
    readonly state: z.ZodType<State>;
    readonly action: z.ZodType<Action>;
  };
  readonly seats: { readonly fewest: number; readonly most: number };
  /** The computer's levels, weakest first, by id. Empty where the computer takes no seat. */
  readonly levels: Readonly<Record<string, Message>>;

  /** The first state. A restart calls it again with the same set-up and a new seed. */
  start(setup: Setup, seats: readonly Seat[], seed: number): State;
  /** Plays an action for the seat to move. Also asked once the game is over, which it normally refuses. */
  apply(state: State, action: Action): Step<State>;
  /** What a player may see: no unasked answers, no generator. */
  view(state: State): View;
  /** The seat to move; null once the game is over. */
  toMove(state: State): number | null;
  /** One result for each seat; null while the game goes on. */
  results(state: State): readonly SeatResult[] | null;
  undo(history: History<State, Action>): Result<Undo<Action>>;
  parseCommand(line: string, view: View): Result<Command<Action>>;
  /** The computer's next actions, at least one, played in order. Runs in a worker thread. */
  bot?(view: View, turn: BotTurn): readonly Action[];
  /** How many milliseconds people get to take in this view before the computer's next action shows. */
  pace?(view: View): number;

  /** A few words on how far the game has come, for the library. */
  progress(view: View): Message;
  /** A small SVG document with a 4:3 view box and no text of the user's, for the library. */
  picture(view: View): string;
  readonly statistics: {
    /** The id of the level or board that a seat's result is counted under. It is stored, so it never changes. */
    category(setup: Setup, seats: readonly Seat[], seat: number): string;
    categoryName(category: string): Message;
    readonly records: readonly RecordKind[];
  };
}
