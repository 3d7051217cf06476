import type { GameListing } from '#renderer/match/game-ui.ts';
import art from './box-art.svg';
import { say } from './messages';

export const granjerosListing: GameListing = {
  id: 'granjeros',
  title: 'Granjeros',
  tagline: say('tagline'),
  art,
  colour: '#7a4322',
  load: async () => (await import('./ui')).granjerosUi,
};
