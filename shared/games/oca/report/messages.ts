import { messages } from '#shared/words/message.ts';

/** The words that the report has in the window, on paper and in a spreadsheet alike. */
export const say = messages({
  reportOf: { es: 'Informe: {title}', en: 'Report: {title}' },
  questions: { es: 'Preguntas', en: 'Questions' },
  teams: { es: 'Equipos', en: 'Teams' },
  pupils: { es: 'Alumnado', en: 'Pupils' },
  players: { es: 'Jugadores', en: 'Players' },
  number: { es: 'N.º', en: 'No.' },
  question: { es: 'Pregunta', en: 'Question' },
  key: { es: 'Respuesta correcta', en: 'Right answer' },
  wrongAnswers: { es: 'Respuestas incorrectas', en: 'Wrong answers' },
  name: { es: 'Nombre', en: 'Name' },
  team: { es: 'Equipo', en: 'Team' },
  place: { es: 'Puesto', en: 'Place' },
  points: { es: 'Puntos', en: 'Points' },
  right: { es: 'Aciertos', en: 'Right' },
  wrong: { es: 'Fallos', en: 'Wrong' },
  unanswered: { es: 'Sin responder', en: 'No answer' },
  share: { es: '% de aciertos', en: '% right' },
  missed: { es: 'Preguntas falladas', en: 'Questions missed' },
});
