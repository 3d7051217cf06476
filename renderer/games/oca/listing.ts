import type { GameListing } from '#renderer/match/game-ui.ts';
import art from './box-art.svg';
import { say } from './messages';

export const ocaListing: GameListing = {
  id: 'oca',
  title: 'La Oca',
  tagline: say('tagline'),
  art,
  colour: '#2c6a3b',
  load: async () => (await import('./ui')).ocaUi,
};
