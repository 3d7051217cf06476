import { itemAt, range } from '#shared/lists.ts';
import { isList, type Message, type Value } from '#shared/words/message.ts';
import { say, sayCrop } from './messages';
import type { GranjerosSetup } from './types';

const ourNames = new Map(
  Object.entries(sayCrop.catalog).map(([key, wording]): [string, Message] => [
    wording.es,
    { key, wording, values: {} },
  ]),
);

/** The bundled crops' names are translated, even in an edited copy. Any other list keeps its names as typed. */
export function cropName({ crops }: GranjerosSetup, crop: number): string | Message {
  const { name } = itemAt(crops, crop);
  const ours = crops.length === ourNames.size && crops.every((one) => ourNames.has(one.name));
  return (ours && ourNames.get(name)) || name;
}

export function cropNames(setup: GranjerosSetup): (string | Message)[] {
  return range(setup.crops.length).map((crop) => cropName(setup, crop));
}

/** "2 × Papa and 1 × Uva". */
export function harvestList(setup: GranjerosSetup, harvests: readonly number[]): Value {
  return [...new Set(harvests)].map((crop) =>
    say('harvests', { count: harvests.filter((other) => other === crop).length, crop: cropName(setup, crop) }),
  );
}

/**
 * A message as the terminal prints it. Programs parse that output, so names must not vary: a crop keeps the name in its
 * file in every language, and the computer's name takes no article.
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
