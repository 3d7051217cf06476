import { itemAt } from '#shared/lists.ts';
import { ok, type Result } from '#shared/result.ts';
import { atLine } from '#shared/text/place.ts';
import type { Reading, UserFile } from '#shared/text/user-file.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from '../messages';
import { nameKey } from '../names';
import type { Crop, Destination, Market } from '../types';
import { readCrops } from './crops';
import { readDestinations } from './destinations';
import type { Offer } from './routes';

function marketOf(crops: readonly Crop[], offers: readonly Offer[]): Reading<Market> {
  const cropsByKey = new Map(crops.map(({ name }, index) => [nameKey(name), index]));
  const spellings = new Map<string, string>();
  const taken = new Map<string, { line: number; destination: Destination }>();
  const warnings: Message[] = [];
  for (const offer of offers) {
    const { at, km, cost } = offer;
    const crop = cropsByKey.get(nameKey(offer.crop));
    if (crop === undefined) {
      warnings.push(atLine(at, say('unknownCrop', { crop: offer.crop })));
      continue;
    }
    const { name, value } = itemAt(crops, crop);
    const place = spellings.get(nameKey(offer.place)) ?? offer.place;
    spellings.set(nameKey(place), place);
    const earlier = taken.get(`${crop} ${place}`);
    if (earlier) {
      warnings.push(atLine(at, say('repeatedDestination', { place, crop: name, line: earlier.line })));
    }
    if (cost > value) {
      warnings.push(atLine(at, say('shipsAtLoss', { place, crop: name, cost, value })));
    }
    if (!earlier || cost < earlier.destination.cost) {
      taken.set(`${crop} ${place}`, { line: at.line, destination: { place, crop, km, cost } });
    }
  }
  const destinations = [...taken.values()].map(({ destination }) => destination);
  crops.forEach(({ name, value }, crop) => {
    if (!destinations.some((destination) => destination.crop === crop)) {
      const pays = Math.floor(value / 2);
      destinations.push({ place: null, crop, km: null, cost: value - pays });
      warnings.push(say('noDestination', { crop: name, pays }));
    }
  });
  return { data: { crops, destinations }, warnings };
}

/** What the two files say together. With no file of destinations, everything goes to the local market. */
export function readMarket(cropsFile: UserFile, destinationsFile: UserFile | null): Result<Reading<Market>> {
  const crops = readCrops(cropsFile);
  if (!crops.ok) {
    return crops;
  }
  const offers = destinationsFile ? readDestinations(destinationsFile) : ok({ data: [], warnings: [] });
  if (!offers.ok) {
    return offers;
  }
  const { data, warnings } = marketOf(crops.value, offers.value.data);
  return ok({ data, warnings: [...offers.value.warnings, ...warnings] });
}
