import { messages } from '#shared/words/message.ts';

export const say = messages({
  banner: { es: 'De oca a oca, ¡pregunta que te toca!', en: 'The geese have questions for you!' },
  board: { es: 'Tablero', en: 'Board' },
  boardHint: {
    es: '{geese} ocas y un dado del 1 al {faces}.',
    en: '{geese} geese and a die that rolls 1 to {faces}.',
  },
  theme: { es: 'Tema', en: 'Theme' },
  questions: {
    es: '{questions, plural, one {# pregunta} other {# preguntas}}',
    en: '{questions, plural, one {# question} other {# questions}}',
  },
  answers: { es: 'Respuestas', en: 'Answers' },
  typed: { es: 'Escritas', en: 'Typed' },
  choice: { es: 'Con opciones', en: 'Multiple choice' },
  typedOnly: { es: 'Este paquete no trae opciones para elegir.', en: 'This pack has no options to choose from.' },
  penalty: { es: 'Al fallar se retrocede', en: 'A wrong answer costs' },
  squares: { es: '{squares} casillas', en: '{squares} squares' },
  easyOnly: { es: 'Solo preguntas fáciles', en: 'Easy questions only' },
  easyHint: { es: 'Para jugar con los pequeños.', en: 'For playing with the little ones.' },
  noEasy: { es: 'Este paquete no marca ninguna como fácil.', en: 'This pack marks none as easy.' },
  inOrder: { es: 'En orden', en: 'In order' },
  inOrderHint: { es: 'El número 5 es la pregunta 5 del paquete.', en: 'Number 5 is the pack’s question 5.' },
});
