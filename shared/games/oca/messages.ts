import { messages } from '#shared/words/message.ts';

export const say = messages({
  title: { es: 'La Oca', en: 'La Oca' },
  diminuto: { es: 'Diminuto', en: 'Tiny' },
  normalito: { es: 'Normalito', en: 'Regular' },
  grandote: { es: 'Grandote', en: 'Huge' },
  despistado: { es: 'Despistada', en: 'Scatterbrain' },
  aplicado: { es: 'Aplicada', en: 'Studious' },
  sabelotodo: { es: 'Sabelotodo', en: 'Know-it-all' },
  'literature-art': { es: 'Literatura y arte', en: 'Literature and art' },
  'geography-history': { es: 'Geografía e historia', en: 'Geography and history' },
  entertainment: { es: 'Entretenimiento', en: 'Entertainment' },
  mix: { es: 'De todo un poco', en: 'A bit of everything' },

  rolledToStart: { es: '{The_player} saca un {roll}.', en: '{player} rolls a {roll}.' },
  tied: { es: '¡Empate! {The_players} vuelven a tirar.', en: 'A tie! {players} roll again.' },
  starts: { es: 'Empieza {the_player}.', en: '{player} starts.' },
  rolled: {
    es: '{The_player} saca un {roll} y avanza a la casilla {square}.',
    en: '{player} rolls a {roll} and moves to square {square}.',
  },
  arrived: { es: '¡{The_player} llega a la meta!', en: '{player} reaches the goal!' },
  goose: {
    es: '¡Oca! Toca elegir un número del 1 al {numbers}.',
    en: 'A goose! Time to pick a number from 1 to {numbers}.',
  },
  asked: { es: '{The_player} elige el {number}: {question}', en: '{player} picks {number}: {question}' },
  right: { es: '{The_player} responde «{given}». ¡Correcto!', en: '{player} answers “{given}”. Right!' },
  wrong: {
    es: '{The_player} responde «{given}». No: la respuesta es «{answer}».',
    en: '{player} answers “{given}”. No: the answer is “{answer}”.',
  },
  close: {
    es: '{The_player} responde «{given}». ¡Casi! La respuesta es «{answer}». La mesa decide si vale.',
    en: '{player} answers “{given}”. Close! The answer is “{answer}”. The table decides whether it counts.',
  },
  passed: {
    es: '{The_player} no lo sabe. La respuesta es «{answer}».',
    en: '{player} does not know. The answer is “{answer}”.',
  },
  stays: { es: '{The_player} se queda en la casilla {square}.', en: '{player} stays on square {square}.' },
  wentBack: {
    es: '{The_player} {square, plural, =0 {vuelve a la salida} other {retrocede a la casilla #}}.',
    en: '{player} goes back to {square, plural, =0 {the start} other {square #}}.',
  },
  overruled: {
    es: 'La respuesta se da por buena: {the_player} se queda en la casilla {square}.',
    en: 'The answer is counted as right: {player} stays on square {square}.',
  },
  disallowed: {
    es: 'La respuesta se da por mala: {the_player} {square, plural, =0 {vuelve a la salida} other {retrocede a la casilla #}}.',
    en: 'The answer is counted as wrong: {player} goes back to {square, plural, =0 {the start} other {square #}}.',
  },
  dealtAgain: {
    es: 'Han salido todos los números y se reparte de nuevo.',
    en: 'Every number has been used, so the cards are dealt again.',
  },

  rollFirst: { es: 'Ahora toca tirar el dado.', en: 'It is time to roll the die.' },
  pickFirst: { es: 'Antes elige un número del 1 al {numbers}.', en: 'First pick a number from 1 to {numbers}.' },
  answerFirst: { es: 'Antes responde a la pregunta.', en: 'First answer the question.' },
  acceptFirst: {
    es: 'La pregunta ya está respondida: pulsa el botón de la tarjeta o escribe «seguir».',
    en: 'The question has been answered: press the card’s button, or type “continue”.',
  },
  noSuchNumber: {
    es: 'No hay número {number}: elige del 1 al {numbers}.',
    en: 'There is no number {number}: pick from 1 to {numbers}.',
  },
  numberUsed: { es: 'El {number} ya ha salido. Elige otro.', en: 'Number {number} has been used. Pick another.' },
  chooseOne: { es: 'Elige una de las opciones de la tarjeta.', en: 'Choose one of the options on the card.' },
  typeSomething: {
    es: 'Escribe una respuesta, o pasa si no la sabes.',
    en: 'Type an answer, or pass if you do not know.',
  },
  answerTooLong: {
    es: 'Una respuesta tiene como mucho {most} caracteres.',
    en: 'An answer has at most {most} characters.',
  },
  onlyComputersGuess: { es: 'Solo la máquina responde al azar.', en: 'Only the computer answers by chance.' },
  noUndo: {
    es: 'En La Oca no se puede deshacer: ya has visto el dado y las respuestas.',
    en: 'La Oca has no undo: you have seen the rolls and the answers.',
  },
  unknownCommand: {
    es: 'No entiendo «{line}». Escribe «tirar», un número o «ayuda».',
    en: 'I do not understand “{line}”. Type “roll”, a number or “help”.',
  },
  helpRoll: {
    es: '«tirar» lanza el dado; en una oca, un número elige su pregunta.',
    en: '“roll” throws the die; on a goose, a number picks its question.',
  },
  helpAnswer: {
    es: 'Con la pregunta a la vista, escribe la respuesta o su letra, o «paso». Si coincide con una orden, pon delante «respuesta».',
    en: 'With the question open, type the answer or its letter, or “pass”. If it is also a command, put “answer” before it.',
  },
  helpVerdict: {
    es: '«seguir» acepta el resultado; «vale» da por buena una respuesta, y «no vale», por mala. También hay «guardar» y «salir».',
    en: '“continue” accepts the verdict, and “overrule” reverses it. There are also “save” and “leave”.',
  },

  progress: { es: '{pack} · casilla {square} de {squares}', en: '{pack} · square {square} of {squares}' },
  alone: { es: '{board}, en solitario', en: '{board}, alone' },
  race: { es: '{board}, con rivales', en: '{board}, with rivals' },
  fewestTurns: { es: 'Menos turnos', en: 'Fewest turns' },
});
