import { messages } from '#shared/words/message.ts';

export const say = messages({
  description: {
    es: 'Cuatro juegos de mesa. Sin subcomando, abre la aplicación.',
    en: 'Four table games. Without a subcommand, opens the app.',
  },
  fileHelp: { es: 'una partida guardada o un archivo de juego', en: 'a saved game or a game file' },
  secondHelp: { es: 'su pareja, si el juego usa dos', en: 'its pair, if the game takes two' },
  langHelp: { es: 'el idioma', en: 'the language' },
  gameHelp: { es: 'empieza este juego directamente', en: 'start this game at once' },
  sizeHelp: { es: 'con --game: el tamaño del tablero', en: 'with --game: the size of the board' },
  levelHelp: { es: 'con --game: el nivel', en: 'with --game: the level' },
  rangeHelp: {
    es: 'con --game rullo: los números (2-4, 1-9 o 1-19)',
    en: 'with --game rullo: the numbers (2-4, 1-9 or 1-19)',
  },
  marketHelp: { es: 'con --game granjeros: las reglas de Mercado', en: 'with --game granjeros: Mercado’s rules' },
  marketNeedsGranjeros: { es: '--market acompaña a --game granjeros.', en: '--market goes with --game granjeros.' },
  rangeNeedsRullo: { es: '--range acompaña a --game rullo.', en: '--range goes with --game rullo.' },
  roomHelp: { es: 'abre una sala, para jugar desde otros dispositivos', en: 'open a room, to play from other devices' },
  classHelp: {
    es: 'con un archivo de preguntas: juega a La Oca en clase',
    en: 'with a file of questions: play La Oca for a class',
  },
  classNeedsFile: { es: '--class acompaña a un archivo de preguntas.', en: '--class goes with a file of questions.' },
  encodingHelp: {
    es: 'la codificación del archivo, como macintosh o cp850',
    en: 'the file’s encoding, such as macintosh or cp850',
  },
  sheetHelp: { es: 'preguntas: la hoja, por su nombre o su número', en: 'questions: the sheet, by name or number' },
  separatorHelp: {
    es: 'preguntas: lo que separa las columnas, o tab',
    en: 'questions: what parts the columns, or tab',
  },
  headerHelp: {
    es: 'preguntas: la línea de la cabecera, o 0 si no hay',
    en: 'questions: the header’s line, or 0 if there is none',
  },
  columnsHelp: {
    es: 'preguntas: qué es cada columna: question, answer, wrong, option, letter, number, index, difficulty, exact, kind o ignore',
    en: 'questions: what each column is: question, answer, wrong, option, letter, number, index, difficulty, exact, kind or ignore',
  },
  markupHelp: { es: 'preguntas: si las celdas son HTML o texto', en: 'questions: whether cells are HTML or text' },
  skipFaultyHelp: {
    es: 'preguntas: deja fuera las filas con errores',
    en: 'questions: leave out the rows that have mistakes',
  },
  versionHelp: { es: 'muestra la versión', en: 'show the version' },
  helpHelp: { es: 'muestra esta ayuda', en: 'show this help' },
  helpCommandHelp: { es: 'muestra la ayuda de un subcomando', en: 'display help for command' },
  checkHelp: {
    es: 'lee archivos como lo haría la aplicación, e imprime un objeto JSON',
    en: 'read files as the app would, and print one JSON object',
  },
  // From here to `excessArguments`, the keys are commander's own labels and error codes.
  'Usage:': { es: 'Uso:', en: 'Usage:' },
  'Arguments:': { es: 'Argumentos:', en: 'Arguments:' },
  'Options:': { es: 'Opciones:', en: 'Options:' },
  'Commands:': { es: 'Subcomandos:', en: 'Commands:' },
  'choices:': { es: 'valores:', en: 'choices:' },
  'default:': { es: 'por defecto:', en: 'default:' },
  unknownOption: { es: 'No existe la opción {0}.', en: 'There is no option {0}.' },
  unknownCommand: { es: 'No existe el subcomando {0}.', en: 'There is no command {0}.' },
  missingArgument: { es: 'Falta el argumento {0}.', en: 'The argument {0} is missing.' },
  optionMissingArgument: { es: 'Falta el valor de {0}.', en: '{0} needs a value.' },
  missingMandatoryOptionValue: { es: 'Falta la opción {0}.', en: 'The option {0} is required.' },
  invalidArgument: { es: '«{1}» no vale para {0}.', en: '“{1}” is not a value for {0}.' },
  excessArguments: { es: 'Sobran argumentos.', en: 'There are too many arguments.' },
  seeHelp: { es: '{problem} Mira --help.', en: '{problem} See --help.' },
  needsGame: { es: '--size y --level acompañan a --game.', en: '--size and --level go with --game.' },
  noSuchFile: {
    es: '«{name}» no es un archivo ni un subcomando. Mira --help.',
    en: '“{name}” is neither a file nor a command. See --help.',
  },
  onLine: { es: 'Línea {line}: {problem}', en: 'Line {line}: {problem}' },
  notSaved: { es: 'La partida no se ha podido guardar.', en: 'The game could not be saved.' },
});
