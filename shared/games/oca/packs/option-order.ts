import { fold } from '#shared/text/fold.ts';

const toAll = [
  /\b(?:todas|todos|ninguna|ninguno|ambas|ambos|las dos|all|none|both|neither)\b.*\b(?:anterior(?:es)?|above|previous)\b/,
  /^(?:todas|todos|ninguna|ninguno|ambas|ambos|las dos)\b.*\b(?:(?:in)?correct[ao]s?|ciertas?|verdaderas?|falsas?|validas?|ellas|ellos|estas|estos|opciones|respuestas)\.?$/,
  /^(?:all|none|both|neither)\b.*\b(?:(?:in)?correct|true|false|these|them|options|answers|mentioned)\.?$/,
  /^(?:todas|ambas|ambos|both|neither)\.?$/,
];

const linkingWords = new Set(
  (
    'y e o ni and or nor both neither only solo tanto como la las son es are is opcion opciones option options ' +
    'respuesta respuestas answer answers'
  ).split(' '),
);
const verdictWord = /^(?:(?:in)?correct[ao]?s?|ciertas?|verdaderas?|falsas?|true|false)$/;

/** "A y B", or "1 and 2 are correct". A bare "1 y 2" is more likely an answer in itself. */
function namesOthers(option: string): boolean {
  const words = fold(option).match(/[\p{L}\d]+|[^\s.,()&]/gu) ?? [];
  const judges = words.some((word) => verdictWord.test(word));
  const isLabel = (word: string) => /^[a-e]$/.test(word) || (judges && /^[1-5]$/.test(word));
  const links = judges || words.some((word) => word !== 'e' && linkingWords.has(word)) || option.includes(' & ');
  const onlyLabels = words.every((word) => isLabel(word) || linkingWords.has(word) || verdictWord.test(word));
  return links && onlyLabels && words.filter(isLabel).length > 1;
}

const refersToAll = (option: string) => toAll.some((pattern) => pattern.test(fold(option)));

/**
 * The order that a question's options must keep, if one of them refers to others; null if they may be shuffled. Where
 * the file has the answer apart, "none of the above" goes last and the rest are sorted, so that the order is no clue.
 */
export function fixedOrder(
  answer: string,
  wrong: readonly string[],
  listed?: readonly string[],
): readonly string[] | null {
  const options = listed ?? [answer, ...wrong];
  const byLabel = options.some(namesOthers);
  if (options.length < 2 || !(byLabel || options.some(refersToAll))) {
    return null;
  }
  if (listed) {
    return listed;
  }
  const refers = (option: string) => refersToAll(option) || namesOthers(option);
  const plain = options.filter((option) => !refers(option));
  return [...(byLabel ? plain : plain.toSorted()), ...options.filter(refers)];
}
