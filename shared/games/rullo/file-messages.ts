import { messages } from '#shared/words/message.ts';

export const say = messages({
  size: { es: 'el tamaño del tablero', en: 'the board’s size' },
  off: { es: 'las casillas apagadas', en: 'the cells off' },
  limit: { es: 'el límite de jugadas', en: 'the move limit' },
  level: { es: 'el nivel', en: 'the level' },
  cell: { es: 'una casilla', en: 'a cell' },
  target: { es: 'un objetivo', en: 'a target' },
  oneNumber: { es: 'un solo número para {what}', en: 'a single number for {what}' },
  boardRow: {
    es: 'la fila {row}, de {count} números: {size} valores y su objetivo',
    en: 'row {row}, with {count} numbers: {size} values and its target',
  },
  columnTargets: { es: 'una línea con los {size} objetivos de las columnas', en: 'the {size} column targets' },
  lineImpossible: {
    es: 'el tablero no tiene solución. {line} no puede sumar {target} con sus números.',
    en: 'the board has no solution. {line} cannot make {target} from its numbers.',
  },
  restIgnored: {
    es: 'el tablero ya está completo, y lo que sigue no se lee.',
    en: 'the board is already complete, and the rest is not read.',
  },
  theCode: { es: 'El código', en: 'The code' },
  noSolution: { es: '{name} trae un tablero sin solución.', en: '{name} holds a board with no solution.' },
  totalsDiffer: {
    es: '{name} trae un tablero sin solución: los objetivos de las filas suman {rows}, y los de las columnas, {columns}.',
    en: '{name} holds a board with no solution: the row targets add up to {rows}, and the column targets to {columns}.',
  },
  searchGaveUp: {
    es: '{name} trae un tablero con demasiadas combinaciones: la búsqueda se detuvo sin encontrar ninguna solución.',
    en: '{name} holds a board with too many combinations: the search gave up without finding a solution.',
  },
  alreadySolved: {
    es: '{name} trae un tablero ya resuelto: no hay nada que apagar.',
    en: '{name} holds a board that is solved already: there is nothing to switch off.',
  },
  severalSolutions: {
    es: 'Este tablero tiene más de una solución. Cualquiera vale.',
    en: 'This board has more than one solution. Any of them wins.',
  },
  searchCutShort: {
    es: 'Este tablero tiene solución, pero demasiadas combinaciones para verlas todas: puede haber otras, y más cortas.',
    en: 'This board has a solution, but too many combinations to try them all: there may be others, and shorter ones.',
  },
  limitTooLow: {
    es: 'Este tablero necesita {fewest} jugadas y el límite es {limit}.',
    en: 'This board needs {fewest} moves, and the limit is {limit}.',
  },
  noCode: { es: 'Pega el código de un tablero.', en: 'Paste the code of a puzzle.' },
  badCode: {
    es: 'Ese código no es de un tablero de Rullo. Comprueba que está entero y bien copiado.',
    en: 'That is not the code of a Rullo puzzle. Check that it is whole, and copied exactly.',
  },
});
