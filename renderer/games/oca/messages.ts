import { messages } from '#shared/words/message.ts';

export const say = messages({
  board: { es: 'Tablero de {squares} casillas', en: 'Board of {squares} squares' },
  square: {
    es: 'Casilla {square}{kind, select, goose {, oca} goal {, meta} other {}}',
    en: 'Square {square}{kind, select, goose {, goose} goal {, goal} other {}}',
  },
  occupied: { es: '{square}: {players}', en: '{square}: {players}' },
  startSign: { es: 'Salida', en: 'Start' },
  goalSign: { es: '{square} Meta', en: '{square} Goal' },
  squareWord: { es: 'casilla', en: 'square' },
  standsOn: {
    es: '{The_player} está en {square, plural, =0 {la salida} other {la casilla #}}.',
    en: '{player} is {square, plural, =0 {at the start} other {on square #}}.',
  },
  die: { es: 'Dado', en: 'Die' },
  roll: { es: 'Tirar', en: 'Roll' },
  turnNumber: { es: 'Turno {turn}', en: 'Turn {turn}' },
  inTurns: {
    es: 'A la meta en {turns, plural, one {# turno} other {# turnos}}.',
    en: 'Reached the goal in {turns, plural, one {# turn} other {# turns}}.',
  },

  whoStarts: { es: '¿Quién empieza?', en: 'Who starts?' },
  highestStarts: { es: 'Todos tiran: empieza quien saque más.', en: 'Everyone rolls: the highest goes first.' },
  tieAgain: { es: '¡Empate! Se vuelve a tirar.', en: 'A tie! Roll again.' },
  startsTitle: { es: '¡Empieza {the_player}!', en: '{player} starts!' },
  rollToMove: { es: 'Tira otra vez para avanzar.', en: 'Roll again to move.' },
  dieShows: { es: 'Un {roll}', en: 'A {roll}' },

  rolls: { es: 'Tiradas', en: 'Rolls' },
  noRolls: { es: 'Todavía no hay ninguna.', en: 'None yet.' },
  toStart: { es: 'para empezar', en: 'to start' },
  openingEntry: { es: '{player}: un {roll} para empezar', en: '{player}: a {roll} to start' },
  turnEntry: {
    es: '{player}: un {roll}, de la {from} a la {landed}{answer, select, right {; acierta} wrong {; falla y vuelve a la {to}} overruled {; dada por buena} disallowed {; dada por mala, y vuelve a la {to}} other {}}',
    en: '{player}: a {roll}, from {from} to {landed}{answer, select, right {; right} wrong {; wrong, and back to {to}} overruled {; counted as right} disallowed {; counted as wrong, and back to {to}} other {}}',
  },

  pickTitle: { es: '¡Oca! Elige un número', en: 'A goose! Pick a number' },
  numbers: { es: 'Números', en: 'Numbers' },
  freeNumber: { es: 'Número {number}', en: 'Number {number}' },
  usedNumber: { es: 'Número {number}, ya ha salido', en: 'Number {number}, used' },
  usedNumbers: { es: 'Números que ya han salido: {numbers}.', en: 'Numbers already used: {numbers}.' },
  questionNumber: { es: 'Pregunta {number}', en: 'Question {number}' },
  yourAnswer: { es: 'Tu respuesta', en: 'Your answer' },
  answer: { es: 'Responder', en: 'Answer' },
  pass: { es: 'No lo sé', en: 'I don’t know' },
  rightAnswer: { es: '¡Correcto!', en: 'Right!' },
  rightAs: { es: '¡Correcto! Vale «{given}».', en: 'Right! “{given}” counts.' },
  closeAnswer: { es: '¡Casi! Decide la mesa.', en: 'Close! The table decides.' },
  typedWord: { es: 'Se ha escrito', en: 'Typed' },
  keyWord: { es: 'Respuesta', en: 'Answer' },
  notRight: {
    es: 'No vale: retroceder {squares, plural, one {# casilla} other {# casillas}}',
    en: 'Not right: go back {squares, plural, one {# square} other {# squares}}',
  },
  disallow: { es: 'Darla por mala', en: 'Count it as wrong' },
  wrongAnswer: { es: 'No es «{given}».', en: 'It is not “{given}”.' },
  noAnswer: { es: 'Sin respuesta.', en: 'No answer.' },
  keyIs: { es: 'Respuesta: {answer}', en: 'Answer: {answer}' },
  continue: { es: 'Seguir', en: 'Continue' },
  goBack: {
    es: 'Retroceder {squares, plural, one {# casilla} other {# casillas}}',
    en: 'Go back {squares, plural, one {# square} other {# squares}}',
  },
  overrule: { es: 'Darla por buena', en: 'Count it as right' },
  overruleHint: {
    es: 'Si se da por buena, la partida no cuenta para los récords.',
    en: 'If you count it as right, this game sets no record.',
  },

  keyRoll: { es: 'Tirar el dado, o pulsar el botón elegido', en: 'Roll the die, or press the chosen button' },
  keyNumbers: { es: 'Ir a un número', en: 'Go to a number' },
  keyOptions: { es: 'Elegir una respuesta', en: 'Choose an answer' },
  keyBoard: { es: 'Recorrer el tablero', en: 'Explore the board' },
  example: { es: 'tirar, 12, una respuesta…', en: 'roll, 12, an answer…' },
});
