import type { GameBox } from '#renderer/match/game-ui.ts';
import art from './box-art.svg';
import { say } from './box-messages';

export const rulloBox: GameBox = {
  id: 'rullo',
  title: 'Rullo',
  tagline: say('tagline'),
  art,
  colour: '#5c2858',
  load: async () => (await import('./ui')).rulloFront,
};
