import type { ComponentChildren } from 'preact';
import type { ButtonProps } from '#renderer/kit/button.tsx';
import type { Game } from '#shared/contract/game.ts';
import type { SeatRequest } from '#shared/contract/seat.ts';
import type { Role, Snapshot, Update } from '#shared/contract/snapshot.ts';
import type { Preview } from '#shared/protocol/session.ts';
import type { Result } from '#shared/result.ts';
import type { Message, Value } from '#shared/words/message.ts';
import type { MatchClient, MatchHooks } from './client';

export interface PlayProps<View, Action> extends Update<View> {
  /** Null in a replay, where the same component shows the game and offers nothing. */
  readonly match: MatchClient<Action> | null;
  /** In the window, for a game that takes in its own players: how to join the room. */
  readonly invitation?: ComponentChildren;
}

export interface Choices<Options> {
  readonly options: Options;
  readonly seats: SeatRequest[];
}

export interface NewGameProps<Options> {
  /** The last choices made for this game, or its defaults. */
  readonly initial: Choices<Options>;
  start(choices: Choices<Options>): Promise<Result<void>>;
}

export interface RulesProps {
  readonly role: Role;
}

/** A game's user interface. It is loaded when the game is first opened. */
export interface GameUi<Options = unknown, View = unknown, Action = unknown> extends MatchHooks<View> {
  readonly game: Pick<Game, 'seats' | 'levels' | 'crowd'>;
  /** The board and its panels: a `Tabletop` with a `Board` in it. */
  Play(props: PlayProps<View, Action>): ComponentChildren;
  /** The options, in a `Form`. */
  NewGame(props: NewGameProps<Options>): ComponentChildren;
  /** Illustrated rules and help, shown in a dialog. A guest is not told of what only an owner can do. */
  Rules(props: RulesProps): ComponentChildren;
  /** For a game without turns: how it stands, or how it ended. */
  standing?(snapshot: Snapshot<View>): Message;
  /** The whole position in words, for the key that reads it. */
  describe(snapshot: Snapshot<View>): readonly Value[];
  readonly keys: readonly { readonly keys: readonly Value[]; readonly does: Message; readonly only?: Role }[];
  readonly commandBox: { readonly always: boolean; readonly example: Message };
  /** Shows the preview that the game's service asked for when files were opened. */
  showPreview?(preview: Preview): unknown;
  /** Where the rules allow no undo, its buttons are not shown. */
  readonly undoable: boolean;
}

export interface LearnProps {
  /** Go straight to today's puzzle. */
  readonly today?: boolean;
  readonly onBack: () => void;
}

/** What the home screen knows of a game. It must stay light: no rules, no zod and no PixiJS. */
export interface GameListing {
  readonly id: string;
  readonly title: Value;
  readonly tagline: Message;
  /** The URL of the picture on the game's box. */
  readonly art: string;
  /** The colour of the box's side, dark enough for white text. */
  readonly colour: string;
  /** It has one seat, and so is never played in a room. */
  readonly solo?: boolean;
  /** Its other sets of rules, each with a button on its box that leads to the options. */
  readonly variants?: readonly (GameListing & { readonly wayIn: Pick<ButtonProps, 'label' | 'icon'> })[];
  /** Its lessons and puzzles. Its box then leads to them, and to today's puzzle. */
  readonly learning?: {
    load(): Promise<(props: LearnProps) => ComponentChildren>;
    /** For a game whose daily puzzle is a match: starts or resumes today's. */
    startToday?(): Promise<unknown>;
  };
  load(): Promise<GameUi>;
  /** Shows what was answered in a saved game. Its card in the library then offers that. */
  showReport?(matchId: string): unknown;
}

export interface LoadedGame {
  readonly listing: GameListing;
  readonly ui: GameUi;
}

export function listingOf(listings: readonly GameListing[], game: string): GameListing {
  const listing = listings.flatMap((box) => [box, ...(box.variants ?? [])]).find(({ id }) => id === game);
  if (!listing) {
    throw new Error(`The page has no game called ${game}`);
  }
  return listing;
}
