import { messages } from '#shared/words/message.ts';

export const say = messages({
  notForClass: {
    es: '--class necesita un archivo de preguntas, y este es de {game}.',
    en: '--class needs a file of questions, and this one is for {game}.',
  },
  malformed: {
    es: 'Se ha rechazado un mensaje mal formado ({channel}): {detail}',
    en: 'A malformed message was refused ({channel}): {detail}',
  },
  notAllowed: {
    es: 'Desde esta conexión no se puede pedir eso ({channel}).',
    en: 'That cannot be asked for from this connection ({channel}).',
  },
  unexpected: {
    es: 'Algo ha fallado, y no se ha perdido nada. Los detalles están en Ayuda › Registro de errores.',
    en: 'Something went wrong, and nothing was lost. The details are in Help › Error log.',
  },
  cancelled: { es: 'Cancelado.', en: 'Cancelled.' },
  againstComputer: { es: 'Contra la máquina ({level})', en: 'Against the computer ({level})' },
  againstPerson: { es: 'Contra {name}', en: 'Against {name}' },
  people: {
    es: '{people, plural, one {En solitario} other {# personas}}',
    en: '{people, plural, one {Alone} other {# people}}',
  },
  peopleAndComputers: {
    es: '{people, plural, one {# persona} other {# personas}} y {computers, plural, one {la máquina} other {# máquinas}}',
    en: '{people, plural, one {# person} other {# people}} and {computers, plural, one {the computer} other {# computers}}',
  },
  computersOnly: { es: 'Solo juega la máquina', en: 'Only the computer plays' },
  opensRoom: { es: 'Abre una sala', en: 'Opens a room' },
  openTitle: { es: 'Abrir una partida o un archivo de juego', en: 'Open a saved game or a game file' },
  notExported: {
    es: '{games, plural, one {Una partida se ha quedado} other {# partidas se han quedado}} sin exportar. {why}',
    en: '{games, plural, one {One game was} other {# games were}} not exported. {why}',
  },
  exportTitle: { es: 'Elige dónde exportar tus datos', en: 'Choose where to export your data' },
});
