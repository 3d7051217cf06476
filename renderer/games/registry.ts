import { connect4Box } from '#renderer/games/connect4/box.ts';
import { granjerosBox } from '#renderer/games/granjeros/box.ts';
import { ocaBox } from '#renderer/games/oca/box.ts';
import { rulloBox } from '#renderer/games/rullo/box.ts';
import type { GameBox } from './front';

/** Every game, in the order of the home screen. */
export const boxes: readonly GameBox[] = [connect4Box, rulloBox, ocaBox, granjerosBox];
