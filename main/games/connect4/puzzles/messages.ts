import { messages } from '#shared/words/message.ts';

export const say = messages({
  puzzlesCommand: {
    es: 'escribe un reto por línea: la posición, la columna que lo resuelve, el tema y la dificultad',
    en: 'writes a puzzle a line: the position, the column that solves it, the theme and the rating',
  },
  notYet: {
    es: 'El reto del {day} se podrá jugar ese día.',
    en: 'The puzzle for {day} cannot be played before that day.',
  },
  noSuchStep: {
    es: 'La lección tiene {steps} pasos, y no hay un paso {step}.',
    en: 'The lesson has {steps} steps, and there is no step {step}.',
  },
  notOnShow: {
    es: 'Ese reto ya no está en el tablero. Ábrelo otra vez.',
    en: 'That puzzle is no longer on the board. Open it again.',
  },
});
