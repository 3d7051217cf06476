import { messages } from '#shared/words/message.ts';

export const say = messages({
  cropLine: {
    es: 'seis campos: NOMBRE, COSTO, TIEMPO_DE_CRECIMIENTO, RENTABILIDAD, TIEMPO_DE_RECUPERACION y CONSUMO_DE_AGUA',
    en: 'six fields: NOMBRE, COSTO, TIEMPO_DE_CRECIMIENTO, RENTABILIDAD, TIEMPO_DE_RECUPERACION and CONSUMO_DE_AGUA',
  },
  destinationLine: {
    es: '«nombre, km, precio, cultivo» o «nombre, km, cultivo»',
    en: '“name, km, price, crop” or “name, km, crop”',
  },
  routeLine: {
    es: '«origen, destino, km, precio, cultivo» u «origen, destino, precio, cultivo», porque el archivo es de rutas desde ALMACEN',
    en: '“origin, destination, km, price, crop” or “origin, destination, price, crop”, as the file holds routes from ALMACEN',
  },
  kmOrOrigin: {
    es: 'un número entero de km; si son rutas, alguna tiene que salir de ALMACEN',
    en: 'a whole number of km; if these are routes, one has to start at ALMACEN',
  },
  noData: {
    es: 'el archivo termina sin ninguna línea con números. Cada una lleva {expected}.',
    en: 'the file ends with no line that has numbers in it. Each one takes {expected}.',
  },
  cropName: { es: 'el nombre de un cultivo', en: 'a crop’s name' },
  placeName: { es: 'el nombre de un lugar', en: 'a place’s name' },
  shorterName: { es: 'un nombre de {most} letras como mucho', en: 'a name of at most {most} letters' },
  distance: { es: 'la distancia en km', en: 'the distance in km' },
  price: { es: 'el precio', en: 'the price' },
  duplicateCrop: {
    es: 'el cultivo «{crop}» está repetido: ya figura en la línea {line}.',
    en: 'the crop “{crop}” is a duplicate: it is already on line {line}.',
  },
  tooMany: { es: 'el archivo admite {most} como mucho.', en: 'the file may hold at most {most}.' },
  crops: { es: '{count} cultivos', en: '{count} crops' },
  destinations: { es: '{count} destinos', en: '{count} destinations' },

  mixedLines: {
    es: 'se mezclan líneas con precio y sin él. En las que no lo tienen, el envío cuesta km / 100.',
    en: 'lines with and without a price are mixed. Where there is none, shipping costs km / 100.',
  },
  shipsAtLoss: {
    es: 'enviar {crop} a {place} cuesta {cost}, más que su RENTABILIDAD de {value}: se pierde dinero.',
    en: 'shipping {crop} to {place} costs {cost}, more than its RENTABILIDAD of {value}: it loses money.',
  },
  unknownCrop: {
    es: '«{crop}» no está entre los cultivos, y la línea se omite.',
    en: '“{crop}” is not among the crops, so the line is skipped.',
  },
  unreachable: {
    es: 'a {place} no se llega desde ALMACEN con {crop}, y la línea se omite.',
    en: '{place} cannot be reached from ALMACEN with {crop}, so the line is skipped.',
  },
  repeatedDestination: {
    es: '{place} ya recibe {crop} en la línea {line}; vale el envío más barato.',
    en: '{place} already takes {crop} on line {line}; the cheaper shipping stands.',
  },
  noDestination: {
    es: '{crop} no tiene destino: un mercado local paga {pays}, la mitad de su RENTABILIDAD.',
    en: '{crop} has no destination: a local market pays {pays}, half its RENTABILIDAD.',
  },

  twoFiles: {
    es: 'Granjeros usa dos archivos como mucho: uno de cultivos y otro de destinos.',
    en: 'Granjeros takes two files at most: one of crops and one of destinations.',
  },
  noCropsBeside: {
    es: 'Junto a {file} no hay ningún cultivos.txt. Pon los dos archivos en la misma carpeta, o abre los dos a la vez.',
    en: 'There is no cultivos.txt beside {file}. Put both files in one folder, or open both together.',
  },
  ourCropsInstead: {
    es: 'Junto a {file} no hay ningún cultivos.txt: se usan los cultivos de Recreo.',
    en: 'There is no cultivos.txt beside {file}, so Recreo’s own crops are used.',
  },
  noDestinationsBeside: {
    es: 'Junto a {file} no hay ningún destinos.txt.',
    en: 'There is no destinos.txt beside {file}.',
  },
  someWarnings: {
    es: 'Tus archivos tienen {count, plural, one {# aviso} other {# avisos}}. Puedes leerlos en Nueva partida.',
    en: 'Your files have {count, plural, one {# warning} other {# warnings}}. You can read them under New game.',
  },
  filesGone: {
    es: 'Tus archivos ya no están donde estaban: se usa lo que decían la última vez.',
    en: 'Your files are no longer where they were, so what they last said is used.',
  },
  noOwnFiles: {
    es: 'Elige primero tus archivos de cultivos y destinos.',
    en: 'First choose your crop and destination files.',
  },
  pickFiles: { es: 'Elige cultivos.txt, destinos.txt o los dos', en: 'Choose cultivos.txt, destinos.txt or both' },
  pickFolder: { es: 'Elige dónde poner la copia', en: 'Choose where to put the copy' },
  cannotCopy: { es: 'No se ha podido hacer la copia: {cause}', en: 'The copy could not be made: {cause}' },
});
