import { fold } from '#shared/text/fold.ts';
import type { Row } from '#shared/text/table.ts';
import { hasQuestionMark } from '../entries';
import { letters } from '../keys';

/**
 * What a heading suggests about its column; the cells have the last word. `key` is explicitly the right answer, while
 * `answer` may be one of several options. `aside` is a column known to be irrelevant, such as a link or points.
 */
export type Hint =
  | 'question'
  | 'key'
  | 'answer'
  | 'option'
  | 'wrong'
  | 'difficulty'
  | 'exact'
  | 'kind'
  | 'explanation'
  | 'picture'
  | 'description'
  | 'tolerance'
  | 'unit'
  | 'ordered'
  | 'numbering'
  | 'aside'
  | 'unknown';

export interface Heading {
  readonly hint: Hint;
  /** Its place in a series: 2 for "Opción 2" and for "B". */
  readonly place: number | null;
  /** Its folded words, without that number or letter. */
  readonly stem: string;
}

/** Tried in order, against a heading's words. */
const hints: readonly (readonly [Hint, RegExp])[] = [
  ['key', /^(?:verdadero (?:o )?falso|true (?:or )?false|v f|t f)$/],
  ['description', /^(?:alt(?: text)?|texto alternativo)$|^(?=.*\b(?:descrip|alt\b)).*\b(?:image|picture|foto)/],
  [
    'aside',
    /\b(?:audio|video)|^(?=.*\b(?:explica|explana|feedback|retroalim)).*(?:incorrect|wrong|partial|image|link|url)/,
  ],
  ['explanation', /\b(?:explica|explana|feedback|retroalim|justifica|rationale)/],
  ['picture', /\b(?:image|foto)|^pictures?$/],
  ['aside', /\b(?:link|url|coment|comment)/],
  ['tolerance', /^(?:toleranc(?:ia|e)|marg[ei]n(?: de error| of error)?|error margin)$/],
  ['unit', /^(?:unidad(?:es)? de medida|units? of measure(?:ment)?)$/],
  ['ordered', /^(?:orden fijo|fixed order)$/],
  ['exact', /^(?:ortografia(?: exacta)?|exact[ao]?(?: spelling)?|spelling)$/],
  ['kind', /\b(?:type|tipo|kind|typing)\b/],
  ['difficulty', /\b(?:dificultad|nivel|difficulty|level)\b/],
  ['wrong', /incorrect|wrong|\bfals[aeo]|errone|distract|\bmalas?\b/],
  [
    'key',
    /correct|solucion|solution|\b(?:right|key|clave|buena)\b|^(?:answer|ans|respuesta) (?:index|idx|number|letter)$/,
  ],
  [
    'numbering',
    /^(?:|n|no|nro|num|numero|number|id|(?:question|pregunta|q) (?:#|n|no|num|number|id)|(?:#|n|no|num|numero|id)(?: de)?(?: (?:la )?pregunta)?)$/,
  ],
  [
    'option',
    /^(?:texto? (?:de la )?)?(?:opcion(?:es)?|options?|opt|op|opc|alternativ[ae]s?|choices?)\b|^(?:answer|respuesta) (?:options?|choices?)$/,
  ],
  ['answer', /^(?:respuestas?|answers?|ans|resp|r|a|definicion|definition|back|reverso)(?: text)?$/],
  [
    'question',
    /^(?:(?:texto|enunciado) (?:de )?(?:la )?)?(?:preguntas?|enunciados?|cuestion|questions?|questiontext|prompt|q|p|termino|term|front|anverso)(?: (?:text|texto|title))?$/,
  ],
  ['question', /^\w+ (?:of the question|de la pregunta)$/],
  [
    'aside',
    /\b(?:time|tiempo|seconds|segundos|points?|puntos?|puntuacion|score|tags?|etiquetas?|categor\w+|tema|topic|subject|asignatura|materia|unidad|curso|hint|pista|notes?|notas?|source|fuente|fecha|date|id)\b/,
  ],
];

const longestHeading = 120;
const mostWords = 5;

export function headingOf(cell: string): Heading {
  // Templates explain a column after its name: "Answer 1 - max 75 characters", "Answer 3 (Optional)".
  const [name = ''] = cell.slice(0, longestHeading).split(/(?<=\S) *(?:\n|\(|, | [-–] )/);
  const words = fold(name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).match(/\p{L}+|\d+|#/gu) ?? [];
  const last = words.at(-1) ?? '';
  const isLetter = words.length > 1 ? /^[a-h]$/.test(last) && last !== 'f' : false;
  const place = /^\d$/.test(last)
    ? Number(last)
    : isLetter || (last === 'f' && /^(?:op|ans|resp)/i.test(name))
      ? letters.indexOf(last) + 1
      : null;
  const stem = words.slice(0, place === null ? undefined : -1).join(' ');
  const known = words.length <= mostWords && !hasQuestionMark(name) && cell !== '' && (stem !== '' || place === null);
  const hint = (known && hints.find(([, pattern]) => pattern.test(stem))?.[0]) || 'unknown';
  // "Pregunta 1" is the text of a first question, not a heading.
  return { hint: hint === 'question' && place !== null ? 'unknown' : hint, place, stem };
}

/** A row's headings. Those that differ only by a number or a letter are options, in whatever language. */
export function headingsOf(fields: readonly string[]): Heading[] {
  const plain = fields.map(headingOf);
  // Beside a "B", an "A" is an option, and not short for "answer".
  const lettered = ['a', 'b'].every((letter) => plain.some(({ stem }) => stem === letter));
  const headings = plain.map((heading) =>
    lettered && /^[a-h]$/.test(heading.stem)
      ? { hint: 'unknown' as const, stem: '', place: letters.indexOf(heading.stem) + 1 }
      : heading,
  );
  const inSeries = (one: Heading) =>
    one.place !== null &&
    headings.some(({ stem, place }) => stem === one.stem && place !== null && place !== one.place);
  return headings.map((heading) =>
    heading.hint === 'unknown' && inSeries(heading) ? { ...heading, hint: 'option' } : heading,
  );
}

/** A header is looked for this far down, under any titles and instructions. */
export const titleRows = 12;

/** Whether a row's words are those of a header. */
export function namesColumns({ fields }: Row): boolean {
  const cells = headingsOf(fields)
    .map((heading, column) => ({ ...heading, text: fields[column] ?? '' }))
    .filter(({ text, hint }) => text !== '' && hint !== 'numbering');
  const having = (...wanted: Hint[]) => cells.filter(({ hint }) => wanted.includes(hint));
  const [question] = having('question');
  const answers = having('key', 'answer', 'option', 'wrong');
  if (cells.length < 2 || cells.some(({ text }) => /^¿.{12}/.test(text))) {
    return false;
  }
  if (question) {
    // "P" or "Term" alone could be the text of a question, but "Pregunta" could not.
    return answers.length > 0 || /^(?:pregunta|enunciado|cuestion|question|prompt)/.test(question.stem);
  }
  // "El sol es frío, Correcto, Incorrecto" is a question, and "País, Respuesta" a header.
  const allNames = having('unknown').every(({ text }) => /^[\p{L}_]+(?: \p{L}+){0,2}$/u.test(text));
  const namesKey = having('key', 'answer').some(
    ({ stem, place }) => place === null && /respuesta|answer|solucion|correcta?$/.test(stem),
  );
  return (
    allNames &&
    namesKey &&
    (answers.length > 2 || answers.some(({ stem }) => /^(?:respuesta|answer|solucion)/.test(stem)))
  );
}
