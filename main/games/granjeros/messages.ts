import { messages } from '#shared/words/message.ts';

export const say = messages({
  gameCommand: { es: 'juega a Granjeros en la terminal', en: 'plays Granjeros in the terminal' },
  marketOption: {
    es: 'las reglas de Mercado: precios, tiempo y contratos comunes, y cpu:mercader',
    en: 'Mercado’s rules: shared prices, weather and contracts, and cpu:merchant',
  },
  playersOption: {
    es: 'nombres separados por comas; cpu o cpu:capataz es la máquina',
    en: 'names between commas; cpu or cpu:foreman is the computer',
  },
  rowsOption: { es: 'filas de cada terreno, de 1 a 20', en: 'rows of each field, 1 to 20' },
  columnsOption: { es: 'columnas de cada terreno, de 1 a 20', en: 'columns of each field, 1 to 20' },
  turnsOption: { es: 'turnos, de 1 a 500', en: 'turns, 1 to 500' },
  difficultyOption: { es: 'facil, normal o dificil', en: 'easy, normal or hard' },
  cropsOption: { es: 'tu archivo de cultivos', en: 'your file of crops' },
  destinationsOption: { es: 'tu archivo de destinos', en: 'your file of destinations' },
  limitedOption: {
    es: 'limita lo que compra cada destino por turno (ya es así con los archivos de Recreo)',
    en: 'limits what each destination takes in a turn (as it is with Recreo’s own files)',
  },
  unlimitedOption: { es: 'los destinos compran sin límite', en: 'destinations take any amount' },
  seedOption: { es: 'un número que fija las tiradas', en: 'a number that fixes the rolls' },
  bitmapsOption: { es: 'la carpeta de las imágenes', en: 'the folder for the bitmaps' },
  everyActionOption: { es: 'escribe una imagen tras cada acción', en: 'writes a bitmap after every action' },
  resumeOption: { es: 'continúa una partida guardada', en: 'goes on with a saved game' },
  jsonOption: { es: 'responde a cada orden con una línea de JSON', en: 'answers each command with a line of JSON' },

  badName: {
    es: 'El nombre de un jugador tiene de 1 a 40 letras, y «{found}» no.',
    en: 'A player’s name has 1 to 40 letters, and “{found}” does not.',
  },
  playerCount: {
    es: 'Juegan de 1 a {most} jugadores, no {count}.',
    en: 'There are 1 to {most} players, not {count}.',
  },
  noSuchLevel: {
    es: 'La máquina no tiene el nivel «{found}». Elige aprendiz o capataz.',
    en: 'The computer has no level “{found}”. Choose apprentice or foreman.',
  },
  noSuchMarketLevel: {
    es: 'La máquina no tiene el nivel «{found}». Elige aprendiz, capataz o mercader.',
    en: 'The computer has no level “{found}”. Choose apprentice, foreman or merchant.',
  },
  demandInMarket: {
    es: '--market no admite --limited-demand ni --no-limited-demand: en Mercado, la demanda la ponen los precios.',
    en: '--market takes neither --limited-demand nor --no-limited-demand: in Mercado, prices set the demand.',
  },
  otherGame: {
    es: '{file} es una partida de {game}, no de Granjeros.',
    en: '{file} is a game of {game}, not Granjeros.',
  },
  keepsItsSetup: {
    es: 'Una partida guardada conserva su configuración: {count, plural, one {se pasa} other {se pasan}} por alto {flags}.',
    en: 'A saved game keeps its set-up, so {flags} {count, plural, one {will have} other {will have}} no effect.',
  },

  welcome: { es: 'Escribe «ayuda» para ver las órdenes.', en: 'Type “help” to see the commands.' },
  confirm: { es: '¿Seguir adelante? (s/n) ', en: 'Go ahead? (y/n) ' },
  cancelled: { es: 'No se ha hecho nada.', en: 'Nothing was done.' },
  saved: { es: 'Partida guardada en {path}', en: 'Game saved in {path}' },
  notSaved: { es: 'No se ha podido guardar en {path}', en: 'Could not save in {path}' },
  picturesIn: { es: 'Imágenes en {path}', en: 'Bitmaps in {path}' },
  field: { es: 'Terreno {field}', en: 'Field {field}' },
  legend: {
    es: '. libre   ! con sed   ~ regada   * madura   z en descanso   x seca o podrida   número: turnos que faltan',
    en: '. free   ! thirsty   ~ watered   * ripe   z resting   x dried or rotten   number: turns to go',
  },
  standing: {
    es: '{place}. {player}: {coins, plural, one {# moneda} other {# monedas}}',
    en: '{place}. {player}: {coins, plural, one {# coin} other {# coins}}',
  },

  notWritten: {
    es: 'No se ha podido guardar una imagen de la partida: {cause}. La partida sigue.',
    en: 'A picture of the game could not be written: {cause}. The game goes on.',
  },
  drawingMissing: {
    es: 'Se están dibujando las imágenes que faltaban en esta partida: {count, number}, de unos {size} en total.',
    en: 'The pictures that this game lacked are being drawn: {count, number}, of about {size} in all.',
  },
  manyMissing: {
    es: 'A esta partida le faltan {count, number} imágenes, que ocuparían unos {size}. Elige en «Imágenes» si se dibujan.',
    en: 'This game lacks {count, number} pictures, which would take about {size}. Choose under “Pictures” whether to draw them.',
  },
  folderGone: {
    es: 'La carpeta elegida para las imágenes de esta partida ya no existe: las nuevas irán a la carpeta de datos de Recreo.',
    en: 'The folder chosen for this game’s pictures is gone, so new ones go to Recreo’s data folder.',
  },
  notCleared: {
    es: 'No se han podido borrar todas las imágenes: {cause}.',
    en: 'Not all the pictures could be deleted: {cause}.',
  },
  noSuchPicture: { es: 'Esa imagen ya no está en su carpeta.', en: 'That picture is no longer in its folder.' },
});
