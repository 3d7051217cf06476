import { messages } from '#shared/words/message.ts';

export const say = messages({
  title: { es: 'Imprimir fichas de Rullo', en: 'Print Rullo sheets' },
  name: { es: 'Rullo · {preset}', en: 'Rullo · {preset}' },
  sized: { es: '{preset} · {size}×{size}', en: '{preset} · {size}×{size}' },
  ranged: { es: '{sized} · {range}', en: '{sized} · {range}' },
  difficulty: { es: 'Dificultad', en: 'Difficulty' },
  perPage: { es: 'Tableros por página', en: 'Puzzles on a page' },
  pages: { es: 'Páginas', en: 'Pages' },
  others: { es: 'Otros tableros', en: 'Other puzzles' },
  puzzlesOnly: { es: 'Solo los tableros', en: 'Only the puzzles' },
  solutionsOnly: { es: 'Solo las soluciones', en: 'Only the solutions' },
  solutions: { es: 'Rullo: soluciones', en: 'Rullo: solutions' },
  task: {
    es: 'Tacha números hasta que los que queden en cada fila y en cada columna sumen lo que pone en su círculo.',
    en: 'Cross numbers out until those left in each row and each column add up to the target in its circle.',
  },
  puzzle: { es: 'Tablero {number}', en: 'Puzzle {number}' },
  solution: { es: 'Solución {number}', en: 'Solution {number}' },
  codes: {
    es: 'Para jugar un tablero en Recreo, escribe su código en Rullo > «De un código».',
    en: 'To play a puzzle in Recreo, type its code under Rullo > “From a code”.',
  },
});
