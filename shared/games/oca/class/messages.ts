import { messages } from '#shared/words/message.ts';

export const say = messages({
  title: { es: 'La Oca en clase', en: 'La Oca for a class' },
  pupil: { es: 'Un dispositivo por persona', en: 'A device each' },
  team: { es: 'Un dispositivo por equipo', en: 'A device for each team' },
  none: { es: 'Sin dispositivos', en: 'No devices' },
  progress: { es: '{pack} · pregunta {number} de {total}', en: '{pack} · question {number} of {total}' },

  colourTeam: { es: 'Equipo {colour}', en: '{colour} team' },
  theColourTeam: { es: 'el equipo {colour}', en: '{colour} team' },
  red: { es: 'rojo', en: 'Red' },
  yellow: { es: 'amarillo', en: 'Yellow' },
  blue: { es: 'azul', en: 'Blue' },
  green: { es: 'verde', en: 'Green' },
  purple: { es: 'morado', en: 'Purple' },
  pink: { es: 'rosa', en: 'Pink' },
  teal: { es: 'turquesa', en: 'Teal' },
  brown: { es: 'marrón', en: 'Brown' },

  yourTeam: { es: 'Juegas con {the_team}.', en: 'You play with {team}.' },
  asked: { es: 'Pregunta {number} de {total}: {question}', en: 'Question {number} of {total}: {question}' },
  sent: { es: 'Respuesta enviada.', en: 'Answer sent.' },
  timeUp: { es: '¡Tiempo!', en: 'Time is up!' },
  revealed: { es: 'La respuesta es «{answer}». {explanation}', en: 'The answer is “{answer}”. {explanation}' },
  countsRight: { es: '«{answer}» cuenta como acierto.', en: '“{answer}” counts as right.' },
  countsWrong: { es: '«{answer}» cuenta como fallo.', en: '“{answer}” counts as wrong.' },
  ticked: { es: '{team}: acierto.', en: '{team}: right.' },
  unticked: { es: '{team}: sin marcar.', en: '{team}: not ticked.' },
  moved: { es: '{The_team} suma {gained} y tiene {points}.', en: '{team} gains {gained} and has {points}.' },
  reachedGoose: {
    es: '¡{The_team} alcanza una oca! Su próxima pregunta vale más.',
    en: '{team} reaches a goose! Its next question is worth more.',
  },
  skipped: { es: 'Esa pregunta no cuenta.', en: 'That question does not count.' },
  paused: { es: 'En pausa', en: 'Paused' },
  resumed: { es: 'Seguimos.', en: 'On we go.' },
  winner: { es: '¡Gana {the_teams}!', en: '{teams} wins!' },
  winners: { es: '¡Ganan {the_teams}!', en: '{teams} win!' },

  notNow: { es: 'Eso no se puede hacer ahora.', en: 'That cannot be done now.' },
  tooLate: { es: 'Esa pregunta ya se ha cerrado.', en: 'That question has closed.' },
  unsuited: { es: 'Esa respuesta no encaja con la pregunta.', en: 'That answer does not fit the question.' },
  noSuchTeam: { es: 'No hay equipo {team}.', en: 'There is no team {team}.' },
  teamIsSet: {
    es: 'Solo quien dirige la partida puede cambiarte de equipo.',
    en: 'Only the teacher can change your team.',
  },
  commands: {
    es: 'Las órdenes son «siguiente», «saltar», «terminar», «guardar» y «salir».',
    en: 'The commands are “next”, “skip”, “finish”, “save” and “leave”.',
  },
  noneChosen: {
    es: 'Las preguntas elegidas ya no están en el paquete. Elígelas otra vez.',
    en: 'The chosen questions are no longer in the pack. Choose them again.',
  },
});
