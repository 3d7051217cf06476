import { sayKey } from '#renderer/kit/messages.ts';
import type { GameUi } from '#renderer/match/game-ui.ts';
import type { Snapshot } from '#shared/contract/snapshot.ts';
import { granjeros } from '#shared/games/granjeros/game.ts';
import {
  accountLines,
  contractLines,
  forecastFor,
  priceLines,
  rivalLines,
} from '#shared/games/granjeros/mercado/report.ts';
import { currentFarm, describePlot, findPlots, plotName } from '#shared/games/granjeros/rules/plots.ts';
import {
  isMercado,
  type GranjerosAction,
  type GranjerosOptions,
  type GranjerosView,
  type MercadoView,
} from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { withNames, type Message } from '#shared/words/message.ts';
import { allowCommand } from './farmhand';
import { say as sayMercado, sayLetter as sayMercadoLetter } from './mercado/messages';
import { ordered } from './mercado/tools';
import { say, sayLetter } from './messages';
import { lettered } from './panels/chores';
import { Play } from './play';
import { Rules } from './rules';
import { rulesInUse } from './rules-choice';
import { NewGame } from './setup/new-game';
import { farmSounds } from './sounds';

/** What the farmers share: the market while it is open, and then the accounts. */
function describeMercado(view: MercadoView, toMove: number | null): Message[] {
  if (toMove === null) {
    return view.farms.flatMap((_, seat) => accountLines(view, seat));
  }
  const forecast = forecastFor(view, currentFarm(view)).map(({ words }) => words);
  return [...forecast, ...contractLines(view), ...rivalLines(view, toMove), ...priceLines(view)];
}

function describe({ view, seats, toMove }: Snapshot<GranjerosView>) {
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
    ...(isMercado(view) ? describeMercado(view, toMove) : []).map((said) =>
      withNames(said, (at) => itemAt(seats, at).name),
    ),
  ];
}

const farmKey = (name: keyof typeof sayLetter.catalog) => ({ keys: [sayLetter(name)], does: say(name) });

const toolKeys = {
  classic: lettered.map(farmKey),
  mercado: [
    ...[...ordered, 'map' as const].map((name) => ({ keys: [sayMercadoLetter(name)], does: sayMercado(name) })),
    farmKey('shop'),
  ],
};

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
  get keys() {
    return [
      { keys: [sayKey('arrows')], does: say('move') },
      { keys: [sayKey('enter'), sayKey('space')], does: say('tend') },
      { keys: ['1 – 9', '0'], does: say('seed') },
      ...toolKeys[rulesInUse.value],
      farmKey('endTurn'),
      { ...farmKey('pictures'), only: 'owner' as const },
      { keys: [say('pageUp'), say('pageDown')], does: say('field') },
      { keys: ['+', '−'], does: say('zoom') },
    ];
  },
  commandBox: { always: true, example: say('example') },
  undoable: true,
};
