import { messages } from '#shared/words/message.ts';

export const say = messages({
  reportCommand: {
    es: 'escribe en JSON cada respuesta de una partida guardada, terminada o no',
    en: 'print every answer of a saved game as JSON, whether or not it is finished',
  },
  saveHelp: { es: 'un archivo .recreo', en: 'a .recreo file' },
  notOca: {
    es: 'Solo las partidas de La Oca tienen informe, y esta es de {game}.',
    en: 'Only a game of La Oca has a report, and this is a game of {game}.',
  },
  noneMissed: { es: 'Nadie ha fallado ninguna pregunta.', en: 'Nobody missed a question.' },
  answers: { es: 'Respuestas', en: 'Answers' },
  given: { es: 'Respuesta dada', en: 'Answer given' },
  count: { es: 'Veces', en: 'Times' },
  isRight: { es: 'Acierto (1 o 0)', en: 'Right (1 or 0)' },
  explanation: { es: 'Explicación', en: 'Explanation' },
});
