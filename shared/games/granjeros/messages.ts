import { messages } from '#shared/words/message.ts';

export const coins = <Name extends string>(name: Name) =>
  ({
    es: `{${name}, plural, one {# moneda} other {# monedas}}`,
    en: `{${name}, plural, one {# coin} other {# coins}}`,
  }) as const;
const held = coins('coins');
const price = coins('price');
const loss = coins('loss');
const turns = {
  es: '{turns, plural, one {# turno} other {# turnos}}',
  en: '{turns, plural, one {# turn} other {# turns}}',
} as const;

export const say = messages({
  title: { es: 'Granjeros', en: 'Granjeros' },
  easy: { es: 'Fácil', en: 'Easy' },
  normal: { es: 'Normal', en: 'Normal' },
  hard: { es: 'Difícil', en: 'Hard' },
  apprentice: { es: 'Aprendiz', en: 'Apprentice' },
  expert: { es: 'Capataz', en: 'Foreman' },
  merchant: { es: 'Mercader', en: 'Merchant' },
  mercado: { es: 'Mercado', en: 'Mercado' },
  classic: { es: 'Clásico', en: 'Classic' },
  boxSize: {
    es: '{rows}×{columns}, {turns, plural, one {# turno} other {# turnos}}',
    en: '{rows}×{columns}, {turns, plural, one {# turn} other {# turns}}',
  },
  progress: {
    es: 'Turno {turn} de {turns} · {rows}×{columns} · {difficulty}',
    en: 'Turn {turn} of {turns} · {rows}×{columns} · {difficulty}',
  },
  mercadoAt: { es: 'Mercado · {difficulty}', en: 'Mercado · {difficulty}' },
  customGame: { es: '{difficulty}, a medida', en: '{difficulty}, custom' },
  mostCoins: { es: 'Más monedas', en: 'Most coins' },
  localMarket: { es: 'Mercado local', en: 'Local market' },

  noSuchDifficulty: {
    es: 'No existe la dificultad «{found}». Elige fácil, normal o difícil.',
    en: 'There is no difficulty “{found}”. Choose easy, normal or hard.',
  },
  nothingToGrow: {
    es: `Con ${held.es} y un tanque de {tank} no hay ningún cultivo que se pueda pagar y regar. Agranda el terreno o baja la dificultad.`,
    en: `With ${held.en} and a tank of {tank}, no crop can be both afforded and watered. Choose a larger field or a lower difficulty.`,
  },
  tooFewTurns: {
    es: `En ${turns.es} no da tiempo a cosechar nada. Alarga la partida.`,
    en: `Nothing can be harvested in ${turns.en}. Make the game longer.`,
  },

  plot: { es: '({row},{column})', en: '({row},{column})' },
  plotInField: { es: '({row},{column}) del terreno {field}', en: '({row},{column}) of field {field}' },
  plots: {
    es: '{count, plural, one {# parcela} other {# parcelas}}',
    en: '{count, plural, one {# plot} other {# plots}}',
  },
  harvests: { es: '{count} × {crop}', en: '{count} × {crop}' },
  morePlots: { es: '{count} más', en: '{count} more' },
  freePlot: { es: 'libre', en: 'free' },
  thirstyPlot: {
    es: `{crop}, necesita {thirst} de agua, madura en ${turns.es}`,
    en: `{crop}, needs {thirst} water, ripe in ${turns.en}`,
  },
  wateredPlot: { es: `{crop}, ya tiene agua, madura en ${turns.es}`, en: `{crop}, watered, ripe in ${turns.en}` },
  ripePlot: { es: '{crop}, a punto para cosechar', en: '{crop}, ripe for harvest' },
  restingPlot: { es: `en descanso, libre en ${turns.es}`, en: `resting, free in ${turns.en}` },
  driedPlot: { es: `{crop} se secó, libre en ${turns.es}`, en: `{crop} dried out, free in ${turns.en}` },
  rottenPlot: { es: `{crop} se pudrió, libre en ${turns.es}`, en: `{crop} rotted, free in ${turns.en}` },

  rolled: {
    es: 'Turno {turn} de {turns}: {the_player} saca un {roll} y recibe {water} de agua.',
    en: 'Turn {turn} of {turns}: {player} rolls a {roll} and gets {water} water.',
  },
  spilled: { es: 'El tanque rebosa y pierde {water} de agua.', en: 'The tank overflows and spills {water} water.' },
  lastTurn: {
    es: 'Es el último turno: lo que quede en el almacén no cuenta.',
    en: 'This is the last turn: whatever stays in the store counts for nothing.',
  },
  sown: { es: `Siembra de {crop} en {where}, por ${held.es}.`, en: `Sowed {crop} in {where}, for ${held.en}.` },
  watered: { es: 'Riego de {where}, con {water} de agua.', en: 'Watered {where}, with {water} water.' },
  harvested: {
    es: 'Cosecha de {where}. Almacén: {stored} de {size}.',
    en: 'Harvested {where}. Store: {stored} of {size}.',
  },
  skipped: {
    es: '{count, plural, one {Queda # parcela} other {Quedan # parcelas}} sin hacer. {reason}',
    en: '{count, plural, one {# plot was} other {# plots were}} left out. {reason}',
  },
  shipped: {
    es: `Envío de {count} × {crop} a {place}: deja ${held.es}.`,
    en: `Shipped {count} × {crop} to {place}, earning ${held.en}.`,
  },
  shippedAtLoss: {
    es: `Envío de {count} × {crop} a {place}, con una pérdida de ${held.es}.`,
    en: `Shipped {count} × {crop} to {place}, at a loss of ${held.en}.`,
  },
  boughtField: { es: `Terreno {field} comprado por ${price.es}.`, en: `Bought field {field} for ${price.en}.` },
  soldField: { es: `Terreno {field} vendido por ${price.es}.`, en: `Sold field {field} for ${price.en}.` },
  tankExtended: { es: `Tanque ampliado a {size} por ${price.es}.`, en: `Extended the tank to {size} for ${price.en}.` },
  storeExtended: {
    es: `Almacén ampliado a {size} por ${price.es}.`,
    en: `Extended the store to {size} for ${price.en}.`,
  },
  turnEnded: { es: `{The_player} termina su turno con ${held.es}.`, en: `{player} ends the turn with ${held.en}.` },
  dried: {
    es: '{count, plural, one {Se seca # parcela} other {Se secan # parcelas}}.',
    en: '{count, plural, one {# plot dries} other {# plots dry}} out.',
  },
  rotted: {
    es: '{count, plural, one {Se pudre # parcela} other {Se pudren # parcelas}}.',
    en: '{count, plural, one {# plot rots} other {# plots rot}}.',
  },
  overflowed: {
    es: '{count, plural, one {Se pierde # cosecha que no cabe} other {Se pierden # cosechas que no caben}} en el almacén.',
    en: '{count, plural, one {# harvest does not fit in the store and is} other {# harvests do not fit in the store and are}} lost.',
  },
  won: { es: `¡Gana {the_players}, con ${held.es}!`, en: `{players} wins, with ${held.en}!` },
  tied: { es: `{The_players} comparten la victoria, con ${held.es}.`, en: `{players} share the win, with ${held.en}.` },
  finished: { es: `Fin de la partida: {the_players} reúne ${held.es}.`, en: `Game over: {players} has ${held.en}.` },

  over: { es: 'La partida ha terminado.', en: 'The game is over.' },
  nothingToUndo: {
    es: 'No hay nada que deshacer: solo se puede volver hasta la tirada de este turno.',
    en: 'There is nothing to undo: you can only go back to this turn’s roll.',
  },
  onlyInMercado: { es: 'Solo hay contratos en Mercado.', en: 'Only Mercado has contracts.' },
  landStays: { es: 'En Mercado no se venden terrenos.', en: 'Fields cannot be sold in Mercado.' },
  noFreePlots: { es: 'No queda ninguna parcela libre.', en: 'No plot is free.' },
  noPlots: { es: 'No has elegido ninguna parcela.', en: 'No plot was chosen.' },
  noSuchPlot: {
    es: 'No existe la parcela ({row},{column}): van de (1,1) a ({rows},{columns}).',
    en: 'There is no plot ({row},{column}): they go from (1,1) to ({rows},{columns}).',
  },
  noSuchField: {
    es: 'No existe el terreno {field}: tienes {count, plural, one {solo uno} other {#}}.',
    en: 'There is no field {field}: you have {count, plural, one {only one} other {#}}.',
  },
  noSuchCrop: {
    es: 'No existe el cultivo «{found}». Hay {crops}.',
    en: 'There is no crop “{found}”. Choose among {crops}.',
  },
  noSuchDestination: { es: 'No existe ese destino.', en: 'There is no such destination.' },
  cannotSow: { es: 'No se puede sembrar en {plot}: {state}.', en: 'Cannot sow in {plot}: {state}.' },
  cannotWater: { es: 'No hay que regar {plot}: {state}.', en: 'No watering is needed in {plot}: {state}.' },
  cannotHarvest: { es: 'No hay nada maduro en {plot}: {state}.', en: 'Nothing is ripe in {plot}: {state}.' },
  seedTooDear: {
    es: `La semilla de {crop} cuesta ${price.es}, y tienes {coins}.`,
    en: `{crop} seed costs ${price.en}, and you have {coins}.`,
  },
  notEnoughWater: {
    es: '{crop} necesita {thirst} de agua, y en el tanque hay {water}.',
    en: '{crop} needs {thirst} water, and the tank has {water}.',
  },
  notInStore: {
    es: '{stock, plural, =0 {No hay ninguna cosecha} one {Solo hay # cosecha} other {Solo hay # cosechas}} de {crop} en el almacén.',
    en: 'The store has {stock, plural, =0 {no harvest} one {only # harvest} other {only # harvests}} of {crop}.',
  },
  demandMet: {
    es: '{place} {left, plural, =0 {no compra más} one {solo compra # cosecha más} other {solo compra # cosechas más}} en este turno.',
    en: '{place} takes {left, plural, =0 {no more} one {only # more harvest} other {only # more harvests}} this turn.',
  },
  cannotPayShipping: {
    es: `Enviar {crop} a {place} da una pérdida de ${loss.es}, y tienes {coins}.`,
    en: `Shipping {crop} to {place} loses ${loss.en}, and you have {coins}.`,
  },
  tooDear: {
    es: `{good, select, field {Otro terreno} tank {Ampliar el tanque} other {Ampliar el almacén}} cuesta ${price.es}, y tienes {coins}.`,
    en: `{good, select, field {Another field} tank {Extending the tank} other {Extending the store}} costs ${price.en}, and you have {coins}.`,
  },
  tooManyFields: { es: 'Una granja no puede tener más de {most} terrenos.', en: 'A farm has at most {most} fields.' },
  lastField: { es: 'No puedes vender tu único terreno.', en: 'You cannot sell your only field.' },
  nothingToWater: { es: 'Ninguna parcela necesita agua.', en: 'No plot needs water.' },
  nothingToHarvest: { es: 'No hay nada maduro.', en: 'Nothing is ripe.' },
  nothingToShip: { es: 'No hay nada que enviar.', en: 'There is nothing to ship.' },
  nothingWorthShipping: {
    es: 'Lo que queda en el almacén no tiene demanda en este turno, o solo se vendería con pérdida.',
    en: 'What is left in the store has no demand this turn, or would only sell at a loss.',
  },

  wouldDry: {
    es: '{count, plural, one {Se secará # parcela} other {Se secarán # parcelas}} sin regar: {plots}.',
    en: '{count, plural, one {# unwatered plot} other {# unwatered plots}} will dry out: {plots}.',
  },
  wouldRot: {
    es: '{count, plural, one {Se pudrirá # parcela} other {Se pudrirán # parcelas}} sin cosechar: {plots}.',
    en: '{count, plural, one {# unharvested plot} other {# unharvested plots}} will rot: {plots}.',
  },
  wouldOverflow: {
    es: 'Se perderá lo que no cabe en el almacén: {harvests}.',
    en: 'What does not fit in the store will be lost: {harvests}.',
  },
  wouldNotCount: {
    es: 'Es el último turno, y lo que queda en el almacén no cuenta: {harvests}.',
    en: 'This is the last turn, and what stays in the store counts for nothing: {harvests}.',
  },
  wouldLoseCrops: {
    es: 'En el terreno {field} {count, plural, one {se perderá # parcela sembrada} other {se perderán # parcelas sembradas}}.',
    en: '{count, plural, one {# sown plot} other {# sown plots}} in field {field} will be lost.',
  },
  wouldWasteSeed: {
    es: `{reason} Perderías la semilla de {count, plural, one {# parcela} other {# parcelas}}: ${held.es}.`,
    en: `{reason} You would lose the seed of {count, plural, one {# plot} other {# plots}}: ${held.en}.`,
  },
  lateSeed: {
    es: 'La siembra de {crop} maduraría en el turno {ripeOn}, y la partida acaba en el {turns}.',
    en: '{crop} would be ripe in turn {ripeOn}, and the game ends with turn {turns}.',
  },
  drySeed: {
    es: 'Cada parcela de {crop} necesita {thirst} de agua en este turno, y en el tanque hay {water}.',
    en: 'Each plot of {crop} needs {thirst} water this turn, and the tank has {water}.',
  },
  unsoldSeed: {
    es: 'No se podrá vender toda esa cosecha de {crop} antes de que acabe la partida.',
    en: 'That much {crop} cannot be sold before the game ends.',
  },
  wouldLoseCoins: {
    es: `Enviar {crop} a {place} da una pérdida de ${loss.es}.`,
    en: `Shipping {crop} to {place} loses ${loss.en}.`,
  },

  atStart: { es: 'Inicio · turno 0 de {turns}', en: 'Start · turn 0 of {turns}' },
  duringTurn: { es: 'Turno {turn} de {turns}', en: 'Turn {turn} of {turns}' },
  afterTurn: { es: 'Fin del turno {turn} de {turns}', en: 'End of turn {turn} of {turns}' },
  imprint: {
    es: 'Granjeros · jugador {seat} · imagen n.º {number}',
    en: 'Granjeros · player {seat} · picture no. {number}',
  },
  roll: { es: 'Dado', en: 'Roll' },
  coins: { es: 'Monedas', en: 'Coins' },
  tank: { es: 'Tanque', en: 'Tank' },
  store: { es: 'Almacén', en: 'Store' },
  field: { es: 'Terreno {number}', en: 'Field {number}' },
  legend: { es: 'Leyenda', en: 'Legend' },
  turnsToGo: { es: 'Turnos que faltan', en: 'Turns to go' },
  cropsLegend: { es: 'Cultivos', en: 'Crops' },
  inStore: { es: '{count} en el almacén', en: '{count} in the store' },

  helpSow: {
    es: 'sembrar CULTIVO FILA COLUMNA [t]: siembra una parcela libre; t es el terreno, 1 si se omite',
    en: 'sow CROP ROW COLUMN [f]: sows a free plot; f is the field, 1 if left out',
  },
  helpWater: {
    es: 'regar FILA COLUMNA [t] | regar todo: riega lo que crece, una vez por turno',
    en: 'water ROW COLUMN [f] | water all: waters what grows, once a turn',
  },
  helpHarvest: {
    es: 'cosechar FILA COLUMNA [t] | cosechar todo: lleva lo maduro al almacén',
    en: 'harvest ROW COLUMN [f] | harvest all: takes what is ripe to the store',
  },
  helpShip: {
    es: 'enviar CULTIVO [DESTINO] | enviar todo: vende una cosecha, o todas al mejor precio',
    en: 'ship CROP [DESTINATION] | ship all: sells one harvest, or all at the best price',
  },
  helpBuy: { es: 'comprar terreno | tanque | almacen', en: 'buy field | tank | store' },
  helpSell: { es: 'vender T: vende el terreno número T', en: 'sell F: sells field number F' },
  helpRest: {
    es: 'fin: termina el turno · deshacer · rehacer · estado · mercado · ayuda · guardar · salir',
    en: 'end: ends the turn · undo · redo · status · market · help · save · quit',
  },
  unknownCommand: {
    es: 'No entiendo «{line}». Escribe «ayuda» para ver las órdenes.',
    en: '“{line}” is not a command. Type “help” to see them.',
  },
  usage: { es: 'Se escribe así: {usage}', en: 'Write it like this: {usage}' },
  notTakenThere: {
    es: '«{found}» no es un destino de {crop}. Sus destinos: {places}.',
    en: '“{found}” is not a destination for {crop}. Its destinations: {places}.',
  },

  standing: {
    es: '{player} · turno {turn} de {turns} · dado {roll} · monedas {coins} · agua {water}/{tank} · almacén {stored}/{store}',
    en: '{player} · turn {turn} of {turns} · roll {roll} · coins {coins} · water {water}/{tank} · store {stored}/{store}',
  },
  stored: { es: 'En el almacén: {harvests}.', en: 'In the store: {harvests}.' },
  chores: {
    es: 'Parcelas libres: {free} · por regar: {thirsty} · maduras: {ripe}',
    en: 'Plots free: {free} · to water: {thirsty} · ripe: {ripe}',
  },
  prices: {
    es: 'Precios: terreno {field} · tanque +{tankAdds} por {tank} · almacén +{storeAdds} por {store}',
    en: 'Prices: field {field} · tank +{tankAdds} for {tank} · store +{storeAdds} for {store}',
  },
  crop: {
    es: '{crop}: semilla {cost}, crece {growth}, agua {thirst}, descanso {recovery}; neto en {destinations}',
    en: '{crop}: seed {cost}, grows {growth}, water {thirst}, rests {recovery}; net at {destinations}',
  },
  net: { es: '{place} {net}', en: '{place} {net}' },
  netAndDemand: {
    es: '{place} {net} ({left, plural, one {queda #} other {quedan #}})',
    en: '{place} {net} ({left} left)',
  },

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

/** A plot's condition, in a legend. */
export const sayCondition = messages({
  free: { es: 'Libre', en: 'Free' },
  thirsty: { es: 'Necesita agua', en: 'Needs water' },
  watered: { es: 'Regada', en: 'Watered' },
  ripe: { es: 'Para cosechar', en: 'Ripe' },
  resting: { es: 'En descanso', en: 'Resting' },
  dried: { es: 'Seca', en: 'Dried' },
  rotten: { es: 'Podrida', en: 'Rotten' },
});

/** The disk space that pictures take. */
export const saySpace = messages({
  megabytes: { es: '{size, number, ::.#}\u00a0MB', en: '{size, number, ::.#}\u00a0MB' },
  gigabytes: { es: '{size, number, ::.#}\u00a0GB', en: '{size, number, ::.#}\u00a0GB' },
  count: {
    es: '{count, plural, one {# imagen} other {# imágenes}}',
    en: '{count, plural, one {# picture} other {# pictures}}',
  },
  roughCount: {
    es: 'unas {count, number} imágenes, a {actions} acciones por turno',
    en: 'about {count, number} pictures, at {actions} actions a turn',
  },
  estimate: {
    es: 'Esta partida guardará {pictures}: unos {least} en el disco, o hasta {most} si se compran más terrenos.',
    en: 'This game will write {pictures}: about {least} on disk, or up to {most} if more fields are bought.',
  },
});

/** The bundled crops. The Spanish is each one's name in `assets/granjeros/cultivos.txt`. */
export const sayCrop = messages({
  lettuce: { es: 'Lechuga', en: 'Lettuce' },
  potato: { es: 'Papa', en: 'Potato' },
  wheat: { es: 'Trigo', en: 'Wheat' },
  corn: { es: 'Maíz', en: 'Corn' },
  tomato: { es: 'Tomate', en: 'Tomato' },
  grape: { es: 'Uva', en: 'Grape' },
});
