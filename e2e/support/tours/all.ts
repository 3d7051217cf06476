import { classGame } from './class';
import { connect4 } from './connect4';
import { connect4Learn } from './connect4-learn';
import { editor } from './editor';
import { library, shell } from './frame';
import { granjeros } from './granjeros';
import { mercado } from './mercado';
import { oca } from './oca';
import { paper } from './paper';
import { rullo } from './rullo';

/** Every screen and dialog of the app, in parts that each start from the home screen of a new data folder. */
export const tours = {
  shell,
  library,
  connect4,
  connect4Learn,
  rullo,
  oca,
  editor,
  granjeros,
  mercado,
  paper,
  classGame,
};
