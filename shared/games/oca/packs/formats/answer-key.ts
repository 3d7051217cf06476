import type { StyledLine } from '#shared/text/decode.ts';

const heading =
  /^\W{0,3}(?:soluciones|solucionario|respuestas(?: correctas)?|claves?(?: de respuestas)?|answers|answer key|key)\b/i;
const pair = /(\d{1,4}) ?[-.:)=–]{0,2} ?\(?([a-h])\b\)?/gi;

/** An exam may end in its key: "Soluciones: 1-b, 2-a". Gives the lines before it, and each question's letter in turn. */
export function splitAnswerKey(lines: readonly StyledLine[]): { lines: readonly StyledLine[]; key: string[] } {
  const at = lines.findLastIndex(({ text }) => heading.test(text.trim()));
  const tail =
    at < 1
      ? ''
      : lines
          .slice(at)
          .map(({ text }) => text.trim())
          .join(' ')
          .replace(heading, '');
  const pairs = [...tail.matchAll(pair)];
  const isKey =
    pairs.length > 0 &&
    pairs.every(([, number], index) => Number(number) === index + 1) &&
    !/[\p{L}\d]/u.test(tail.replace(pair, ''));
  return isKey ? { lines: lines.slice(0, at), key: pairs.map(([, , letter = '']) => letter) } : { lines, key: [] };
}
