import type { GameListing } from '#renderer/match/game-ui.ts';
import art from './box-art.svg';
import { say } from './messages';

export const rulloListing: GameListing = {
  id: 'rullo',
  title: 'Rullo',
  tagline: say('tagline'),
  art,
  colour: '#5c2858',
  solo: true,
  load: async () => (await import('./ui')).rulloUi,
};
