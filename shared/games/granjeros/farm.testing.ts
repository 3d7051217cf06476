import type { Step } from '#shared/contract/game.ts';
import { unwrap } from '#shared/result.ts';
import { fileOf } from '#shared/text/user-file.testing.ts';
import type { Message } from '#shared/words/message.ts';
import { translate } from '#shared/words/translate.ts';
import { parseCommand } from './commands';
import { readMarket } from './files/market';
import { currentFarm, plotAt } from './rules/plots';
import { apply, start } from './rules/rules';
import { defaultOptions, setUp } from './setup';
import type { Farm, GranjerosOptions, GranjerosPosition, Market } from './types';

export function marketFrom(crops: string, destinations: string | null): Market {
  const destinationsFile = destinations === null ? null : fileOf(destinations, 'destinos.txt');
  return unwrap(readMarket(fileOf(crops, 'cultivos.txt'), destinationsFile)).data;
}

export const orchard = marketFrom(
  'Yerba_Mate,2,2,12,1,2\nAjo,1,1,6,0,1\nLimón,5,3,30,5,3\nSoja,0,1,4,0,0',
  'Posadas,90,2,Yerba Mate\nPosadas,90,1,Ajo\nSan Juan,900,4,Ajo\nUshuaia,3000,9,Ajo\nTucumán,800,8,Limón',
);

export function english(message: Message): string {
  return translate(message, 'en');
}

/** A game played by typed lines. A refused line throws its reason, in English. */
export class TypedGame {
  state: GranjerosPosition;
  /** What the last line led to, in English. */
  told: string[] = [];

  constructor(market: Market = orchard, options: Partial<GranjerosOptions> = {}, players = 1, seed = 1) {
    const chosen = { ...defaultOptions('normal', 'own'), rows: 3, columns: 4, turns: 20, ...options };
    this.state = start(setUp(chosen, market), players, seed);
  }

  get farm(): Farm {
    return currentFarm(this.state);
  }

  /** Row and column from 1, in the first field. */
  stage(row = 1, column = 1): string {
    return plotAt(this.state.setup, this.farm, { field: 0, row: row - 1, column: column - 1 })?.stage ?? 'free';
  }

  give(things: Partial<Farm>): this {
    const farms = this.state.farms.with(this.state.toMove ?? 0, { ...this.farm, ...things });
    this.state = { ...this.state, farms };
    return this;
  }

  type(...lines: string[]): this {
    for (const line of lines) {
      const command = parseCommand(line, this.state);
      if (!command.ok) {
        throw new Error(english(command.reason));
      }
      if (command.value.kind === 'act') {
        command.value.actions.forEach((action) => this.take(apply(this.state, action)));
      } else {
        this.told = command.value.kind === 'tell' ? command.value.lines.map(english) : [command.value.kind];
      }
    }
    return this;
  }

  take(step: Step<GranjerosPosition>): this {
    if (!step.ok) {
      throw new Error(english(step.reason));
    }
    this.state = step.state;
    this.told = step.events.map(english);
    return this;
  }
}

/** Frozen at every depth, so that code which would change it throws. */
export function changeless<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(changeless);
  }
  return value;
}
