import { fold } from '#shared/text/fold.ts';

/** `open` has no right answer, unless the row gives one. `several` needs every right option to be ticked. */
export type Kind = 'choice' | 'typed' | 'trueFalse' | 'several' | 'open' | 'unplayable';

const kinds: readonly (readonly [Kind, RegExp])[] = [
  ['trueFalse', /true|verdadero|boolean|^[tv] ?\/? ?f$/],
  ['several', /checkbox|casilla|varias.?correctas|several|multi.?select|multiple.?(?:select|answer|response)/],
  ['typed', /fill|typing|type.?answer|short.?answer|respuesta.?corta|complet|rellen/],
  ['unplayable', /match|emparej|relacion|order|orden|puzzle|slide|diapositiva|drag|arrastr/],
  ['open', /poll|encuesta|open|abiert|draw|dibuj|essay|ensayo|desarrollo|word.?cloud/],
  ['choice', /multiple|choice|opcion|quiz|test|single/],
];

/** The kind of question that a template's "Question Type" cell names, if we know it. */
export function kindOf(cell: string): Kind | undefined {
  const words = fold(cell.slice(0, 40));
  return kinds.find(([, pattern]) => pattern.test(words))?.[0];
}
