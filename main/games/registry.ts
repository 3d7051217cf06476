import { connect4Host } from '#main/games/connect4/service.ts';
import { granjerosHost } from '#main/games/granjeros/service.ts';
import { ocaHost } from '#main/games/oca/service.ts';
import { rulloHost } from '#main/games/rullo/service.ts';
import type { GameHost } from './service';

/** Every game, in the order of the home screen. */
export const hosts: readonly GameHost[] = [connect4Host, rulloHost, ocaHost, granjerosHost];
