import { sayKey } from '#renderer/kit/messages.ts';
import type { GameUi } from '#renderer/match/game-ui.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { granjeros } from '#shared/games/granjeros/game.ts';
import { currentFarm, describePlot, findPlots, plotName } from '#shared/games/granjeros/rules/plots.ts';
import type { GranjerosAction, GranjerosOptions, GranjerosView } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { allowCommand } from './farmhand';
import { say, sayLetter } from './messages';
import { lettered } from './panels/chores';
import { Play } from './play';
import { Rules } from './rules';
import { NewGame } from './setup/new-game';
import { farmSounds } from './sounds';

function describe({ view, seats }: Snapshot<GranjerosView>) {
  const { setup } = view;
  const farm = currentFarm(view);
  const inUse = findPlots(setup, farm, (plot) => plot !== null);
  return [
    say('turnOf', { turn: view.turn, turns: setup.turns }),
    ...view.farms.map(({ coins, water, tankSize, store, storeSize }, seat) =>
      say('standing', { player: itemAt(seats, seat).name, coins, water, tankSize, stored: store.length, storeSize }),
    ),
    ...inUse.map(({ at, plot }) => say('plotIs', { plot: plotName(farm, at), state: describePlot(setup, farm, plot) })),
    say('freePlots', { count: farm.fields.flat().length - inUse.length }),
  ];
}

export const granjerosUi: GameUi<GranjerosOptions, GranjerosView, GranjerosAction> = {
  game: granjeros,
  Play,
  NewGame,
  Rules,
  describe,
  allowCommand,
  turnOf: ({ view, toMove }) => `${view.turn} ${toMove}`,
  handOverMs: 1200,
  sounds: farmSounds,
  keys: [
    { keys: [sayKey('arrows')], does: say('move') },
    { keys: [sayKey('enter'), sayKey('space')], does: say('tend') },
    { keys: ['1 – 9', '0'], does: say('seed') },
    ...[...lettered, 'pictures' as const].map((name) => ({
      keys: [sayLetter(name)],
      does: say(name),
      ...(name === 'pictures' && { only: 'owner' as const }),
    })),
    { keys: [say('pageUp'), say('pageDown')], does: say('field') },
    { keys: ['+', '−'], does: say('zoom') },
  ],
  commandBox: { always: true, example: say('example') },
  undoable: true,
};
