import { messages } from '#shared/words/message.ts';

export const say = messages({
  noSuchStep: {
    es: 'La lección tiene {steps} pasos, y no hay un paso {step}.',
    en: 'The lesson has {steps} steps, and there is no step {step}.',
  },
  notOnShow: {
    es: 'Ese reto ya no está en el tablero. Ábrelo otra vez.',
    en: 'That puzzle is no longer on the board. Open it again.',
  },
});
