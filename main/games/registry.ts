import { connect4Service } from '#main/games/connect4/service.ts';
import { granjerosService } from '#main/games/granjeros/service.ts';
import { ocaClassService } from '#main/games/oca/class/service.ts';
import { ocaService } from '#main/games/oca/service.ts';
import { rulloService } from '#main/games/rullo/service.ts';
import type { GameService } from './service';

/** Every game, in the order of the home screen, and then their variants. */
export const services: readonly GameService[] = [
  connect4Service,
  rulloService,
  ocaService,
  granjerosService,
  ocaClassService,
];
