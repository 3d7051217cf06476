import { itemAt, range } from '#shared/lists.ts';
import { isList, type Message, type Value } from '#shared/words/message.ts';
import { sayCrop } from './messages';
import type { GranjerosSetup } from './types';

const ourNames = new Map(
  Object.entries(sayCrop.catalog).map(([key, wording]): [string, Message] => [
    wording.es,
    { key, wording, values: {} },
  ]),
);

/** Our list of crops has names in each language, in an edited copy too. Any other's are called just as they were typed. */
export function cropName({ crops }: GranjerosSetup, crop: number): string | Message {
  const { name } = itemAt(crops, crop);
  const ours = crops.length === ourNames.size && crops.every((one) => ourNames.has(one.name));
  return (ours && ourNames.get(name)) || name;
}

export function cropNames(setup: GranjerosSetup): (string | Message)[] {
  return range(setup.crops.length).map((crop) => cropName(setup, crop));
}

/**
 * The same words as the terminal prints them. Programs read those, so everything has one name there: a crop is called as
 * its file calls it, whatever the language, and the computer takes no article.
 */
export function asPrinted(value: Value): Value {
  if (typeof value !== 'object' || 'seat' in value) {
    return value;
  }
  if (isList(value)) {
    return value.map(asPrinted);
  }
  if (ourNames.get(value.wording.es)?.key === value.key) {
    return value.wording.es;
  }
  const values = Object.entries(value.values)
    .filter(([name]) => name !== 'inSentence')
    .map(([name, inner]) => [name, asPrinted(inner)] as const);
  return { ...value, values: Object.fromEntries(values) };
}
