import { messages } from '#shared/words/message.ts';

export const say = messages({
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
});
