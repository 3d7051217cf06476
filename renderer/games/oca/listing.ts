import type { GameListing } from '#renderer/match/game-ui.ts';
import art from './box-art.svg';
import { say } from './messages';
import { showReport } from './report/open';

const look = { art, colour: '#2c6a3b' };

export const ocaListing: GameListing = {
  ...look,
  id: 'oca',
  title: 'La Oca',
  tagline: say('tagline'),
  variants: [
    {
      ...look,
      id: 'oca-class',
      title: say('classTitle'),
      tagline: say('classTagline'),
      wayIn: { label: say('forClass'), icon: 'board' },
      load: async () => (await import('./class/ui')).classUi,
      showReport,
    },
  ],
  load: async () => (await import('./ui')).ocaUi,
  showReport,
};
