import { messages } from '#shared/words/message.ts';

export const say = messages({
  tickAll: { es: 'Marca todas las correctas', en: 'Tick every right one' },
  typeIt: { es: 'Escribe la respuesta', en: 'Write the answer' },
  typeNumber: { es: 'Escribe un número', en: 'Write a number' },
  typeNumberIn: { es: 'Escribe un número, en {unit}', en: 'Write a number, in {unit}' },
  options: { es: 'Opciones', en: 'Options' },
  isRight: { es: 'Correcta:', en: 'Right:' },
  chosenBy: {
    es: '{count, plural, one {# respuesta} other {# respuestas}}',
    en: '{count, plural, one {# answer} other {# answers}}',
  },
  send: { es: 'Enviar', en: 'Send' },
});
