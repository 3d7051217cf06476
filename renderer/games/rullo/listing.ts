import type { GameListing } from '#renderer/match/game-ui.ts';
import art from './box-art.svg';
import { startOrResume } from './learn/start';
import { say } from './messages';

export const rulloListing: GameListing = {
  id: 'rullo',
  title: 'Rullo',
  tagline: say('tagline'),
  art,
  colour: '#5c2858',
  solo: true,
  learning: {
    load: async () => (await import('./learn/learn-screen')).LearnScreen,
    startToday: () => startOrResume({ day: null }),
  },
  load: async () => (await import('./ui')).rulloUi,
};
