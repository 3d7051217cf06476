import { itemAt, range } from '../../lists';
import { isList, type Message, type Value } from '../../words/message';
import { sayCrop } from './crop-messages';
import type { GranjerosSetup } from './types';

const ourNames = new Map(
  Object.entries(sayCrop.catalog).map(([key, wording]): [string, Message] => [
    wording.es,
    { key, wording, values: {} },
  ]),
);

export function hasOurFiles({ standardMarket, ourFiles }: GranjerosSetup): boolean {
  return standardMarket || ourFiles === true;
}

/** Our own crops have a name in each language. Those of anyone's files are called just as they were typed. */
export function cropName(setup: GranjerosSetup, crop: number): string | Message {
  const { name } = itemAt(setup.crops, crop);
  return (hasOurFiles(setup) && ourNames.get(name)) || name;
}

export function cropNames(setup: GranjerosSetup): (string | Message)[] {
  return range(setup.crops.length).map((crop) => cropName(setup, crop));
}

/** The same words, with each crop called as its file calls it, whatever the language. */
export function withWrittenCrops(value: Value): Value {
  if (typeof value !== 'object' || 'seat' in value) {
    return value;
  }
  if (isList(value)) {
    return value.map(withWrittenCrops);
  }
  if (ourNames.get(value.wording.es)?.key === value.key) {
    return value.wording.es;
  }
  const values = Object.entries(value.values).map(([name, inner]) => [name, withWrittenCrops(inner)] as const);
  return { ...value, values: Object.fromEntries(values) };
}
