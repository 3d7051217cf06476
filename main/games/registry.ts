import type { GameHost } from '#main/game-host.ts';
import { connect4Host } from '#main/games/connect4/host.ts';
import { granjerosHost } from '#main/games/granjeros/host.ts';
import { ocaHost } from '#main/games/oca/host.ts';
import { rulloHost } from '#main/games/rullo/host.ts';

/** Every game, in the order of the home screen. */
export const hosts: readonly GameHost[] = [connect4Host, rulloHost, ocaHost, granjerosHost];
