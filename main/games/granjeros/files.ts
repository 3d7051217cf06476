import type { GameFiles } from '#main/games/service.ts';
import { readCrops } from '#shared/games/granjeros/files/crops.ts';
import { readDestinations } from '#shared/games/granjeros/files/destinations.ts';
import { kindByLooks, kindByName } from '#shared/games/granjeros/files/kind.ts';
import { readMarket } from '#shared/games/granjeros/files/market.ts';
import { say } from '#shared/games/granjeros/messages.ts';
import { profitOf } from '#shared/games/granjeros/rules/trade.ts';
import { defaultOptions, setUp, setupWarnings } from '#shared/games/granjeros/setup.ts';
import type { GranjerosSetup, Market } from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import { Refused, unwrap } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';
import { withPartner, extensions, sortFiles, type FilePair } from './market-files';
import { adoptFiles } from './own-files';
import { defaultSeats } from './seats';

function marketReport(market: Market) {
  return {
    crops: market.crops.map((crop, index) => ({ ...crop, profit: profitOf(market, index) })),
    destinations: market.destinations.map((one) => ({ ...one, crop: itemAt(market.crops, one.crop).name })),
  };
}

/** The warnings from reading a file together with its partner in the same folder; null if it has no partner. */
async function warningsWithPartner(alone: FilePair): Promise<readonly Message[] | null> {
  try {
    const { crops, destinations } = await withPartner(alone);
    return crops && destinations && unwrap(readMarket(crops, destinations)).warnings;
  } catch (error) {
    if (!(error instanceof Refused)) {
      throw error;
    }
    return [error.reason];
  }
}

export const files: GameFiles<GranjerosSetup> = {
  extensions,
  claim(file) {
    const looks = kindByLooks(file) ? 1 : 0;
    // A pack of questions may well be called "Destinos de viaje.txt".
    const named = looks ? kindByName(file.name) : /^(cultivos|destinos)\.\w+$/i.test(file.name);
    return named ? 2 : looks;
  },

  /** Given one file, reports only that file's data. Its partner in the same folder adds only warnings. */
  async check(opened) {
    const pair = sortFiles(opened);
    const { crops, destinations } = pair;
    if (crops && destinations) {
      const { data, warnings } = unwrap(readMarket(crops, destinations));
      return { kind: 'granjeros', data: marketReport(data), warnings };
    }
    if (crops) {
      const data = { crops: unwrap(readCrops(crops)) };
      return { kind: 'crops', data, warnings: (await warningsWithPartner(pair)) ?? [] };
    }
    if (!destinations) {
      throw new Refused(say('twoFiles'));
    }
    const { data, warnings } = unwrap(readDestinations(destinations));
    return {
      kind: 'destinations',
      data: { destinations: data.map(({ place, crop, km, cost }) => ({ place, crop, km, cost })) },
      warnings: (await warningsWithPartner(pair)) ?? warnings,
    };
  },

  async open(opened, context) {
    const { data, warnings } = await adoptFiles(sortFiles(opened), context);
    const setup = setUp(defaultOptions('normal', 'own'), data);
    return { data: { setup, seats: [...defaultSeats] }, warnings: [...warnings, ...setupWarnings(setup)] };
  },
};
