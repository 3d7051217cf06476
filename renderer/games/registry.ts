import { connect4Box } from '#renderer/games/connect4/listing.ts';
import { granjerosBox } from '#renderer/games/granjeros/listing.ts';
import { ocaBox } from '#renderer/games/oca/listing.ts';
import { rulloBox } from '#renderer/games/rullo/listing.ts';
import type { GameBox } from '#renderer/match/game-ui.ts';

/** Every game, in the order of the home screen. */
export const boxes: readonly GameBox[] = [connect4Box, rulloBox, ocaBox, granjerosBox];
