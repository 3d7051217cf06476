import type { GameListing } from '#renderer/match/game-ui.ts';
import art from './box-art.svg';
import { say } from './messages';

export const connect4Listing: GameListing = {
  id: 'connect4',
  title: 'Conecta 4',
  tagline: say('tagline'),
  art,
  colour: '#1f4688',
  learning: { load: async () => (await import('./learn/learn')).Learn },
  load: async () => (await import('./ui')).connect4Ui,
};
