import { messages } from '../../../shared/words/message';

export const say = messages({
  example: { es: 'regar 1 2 · ayuda', en: 'water 1 2 · help' },
  board: {
    es: 'Terreno {field} de {player}, de {rows} por {columns}',
    en: 'Field {field} of {player}, {rows} by {columns}',
  },
  place: { es: 'Fila {row}, columna {column}', en: 'Row {row}, column {column}' },
  fields: { es: 'Terrenos', en: 'Fields' },
  fieldTab: {
    es: 'Terreno {field}{thirsty, plural, =0 {} other {, # por regar}}{ripe, plural, =0 {} other {, # por cosechar}}',
    en: 'Field {field}{thirsty, plural, =0 {} other {, # to water}}{ripe, plural, =0 {} other {, # to harvest}}',
  },
  fieldShown: { es: 'Terreno {field} de {fields}.', en: 'Field {field} of {fields}.' },
  zoomIn: { es: 'Acercar', en: 'Zoom in' },
  zoomOut: { es: 'Alejar', en: 'Zoom out' },
  pictures: { es: 'Imágenes', en: 'Pictures' },
  sowStroke: {
    es: 'Sembrar {count} × {crop}: {coins, plural, one {# moneda} other {# monedas}} y {water} de agua por turno',
    en: 'Sow {count} × {crop}: {coins, plural, one {# coin} other {# coins}}, and {water} water a turn',
  },
  waterStroke: {
    es: 'Regar {count, plural, one {# parcela} other {# parcelas}}: {water} de agua',
    en: 'Water {count, plural, one {# plot} other {# plots}}: {water} water',
  },
  harvestStroke: {
    es: 'Cosechar {count, plural, one {# parcela} other {# parcelas}}',
    en: 'Harvest {count, plural, one {# plot} other {# plots}}',
  },
  needsNothing: {
    es: '{count, plural, one {Esa parcela no necesita} other {Esas parcelas no necesitan}} nada en este turno.',
    en: '{count, plural, one {That plot needs} other {Those plots need}} nothing this turn.',
  },
  notYourFarm: {
    es: 'Esta es la granja de {player}. Elige la tuya en la lista para trabajarla.',
    en: 'This farm belongs to {player}. Pick yours in the list to work on it.',
  },

  turnOf: { es: 'Turno {turn} de {turns}', en: 'Turn {turn} of {turns}' },
  lastTurnOf: { es: '¡Último turno!', en: 'Last turn!' },
  gameOver: { es: 'Fin de la partida', en: 'Game over' },
  roll: { es: 'Dado: {roll}', en: 'Die: {roll}' },
  notRolled: { es: 'Dado sin tirar', en: 'Die not rolled yet' },
  coins: { es: 'Monedas', en: 'Coins' },
  tank: { es: 'Tanque', en: 'Tank' },
  store: { es: 'Almacén', en: 'Store' },
  inStore: { es: 'En el almacén', en: 'In the store' },
  moreLand: { es: 'Más terrenos', en: 'More land' },
  farms: { es: 'Granjas', en: 'Farms' },
  farm: {
    es: 'Granja de {player}: {coins, plural, one {# moneda} other {# monedas}}',
    en: 'Farm of {player}: {coins, plural, one {# coin} other {# coins}}',
  },
  farmToMove: {
    es: 'Granja de {player}: {coins, plural, one {# moneda} other {# monedas}}, le toca',
    en: 'Farm of {player}: {coins, plural, one {# coin} other {# coins}}, to move',
  },
  computerPlays: { es: '{player} está trabajando su granja…', en: '{player} is working the farm…' },
  standing: {
    es: '{player}: {coins, plural, one {# moneda} other {# monedas}}, tanque {water} de {tankSize}, almacén {stored} de {storeSize}.',
    en: '{player}: {coins, plural, one {# coin} other {# coins}}, tank {water} of {tankSize}, store {stored} of {storeSize}.',
  },
  plotIs: { es: '{plot}: {state}.', en: '{plot}: {state}.' },
  freePlots: {
    es: '{count, plural, one {# parcela libre} other {# parcelas libres}}.',
    en: '{count, plural, one {# free plot} other {# free plots}}.',
  },

  seeds: { es: 'Semillas', en: 'Seeds' },
  seedChosen: { es: 'Semilla elegida: {crop}.', en: 'Seed chosen: {crop}.' },
  packet: {
    es: '{name}: cuesta {cost}, madura en {growth, plural, one {# turno} other {# turnos}}, usa {thirst} de agua por turno y deja una ganancia de {profit}. Después la parcela descansa {recovery, plural, one {# turno} other {# turnos}}.',
    en: '{name}: costs {cost}, ripens in {growth, plural, one {# turn} other {# turns}}, takes {thirst} water a turn and makes a profit of {profit}. The plot then rests for {recovery, plural, one {# turn} other {# turns}}.',
  },
  earns: { es: 'Gana {coins, number}', en: 'Profit {coins, number}' },
  loses: { es: 'Pierde {coins, number}', en: 'Loss {coins, number}' },
  tooLate: { es: 'No da tiempo', en: 'Too late' },
  tooDear: { es: 'No te alcanza', en: 'Can’t afford' },

  sowAll: { es: 'Sembrar todo', en: 'Sow all' },
  waterAll: { es: 'Regar todo', en: 'Water all' },
  harvestAll: { es: 'Cosechar todo', en: 'Harvest all' },
  shipAll: { es: 'Enviar todo', en: 'Ship all' },
  shipping: { es: 'Almacén', en: 'Store' },
  shop: { es: 'Mejoras', en: 'Upgrades' },
  endTurn: { es: 'Terminar turno', en: 'End turn' },
  sowAllHint: {
    es: 'Siembra la semilla elegida en tantas parcelas como puedas pagar y regar hoy',
    en: 'Sows the chosen seed in as many plots as you can pay for and water today',
  },
  waterAllHint: {
    es: 'Riega todos tus terrenos; si falta agua, primero lo que más rinde',
    en: 'Waters all your fields; if water is short, what pays best goes first',
  },
  harvestAllHint: { es: 'Lleva al almacén todo lo maduro', en: 'Takes all that is ripe to the store' },
  shipAllHint: {
    es: 'Envía todo al mejor precio, nunca con pérdida',
    en: 'Ships everything at the best price, never at a loss',
  },
  shippingHint: {
    es: 'Mira qué deja cada destino y elige qué enviar',
    en: 'See what each destination pays, and choose what to ship',
  },
  shopHint: {
    es: 'Compra o vende terrenos, y amplía el tanque o el almacén',
    en: 'Buy or sell fields, and extend the tank or the store',
  },
  plusCoins: {
    es: '+{coins, plural, one {# moneda} other {# monedas}}',
    en: '+{coins, plural, one {# coin} other {# coins}}',
  },
  waterTaken: { es: '{water} de agua', en: '{water} water' },
  waterShort: { es: '{missing, plural, one {Falta #} other {Faltan #}}', en: '{missing} short' },
  noFreePlots: { es: 'No queda ninguna parcela libre.', en: 'No plot is free.' },
  noCoinsToSow: { es: 'No te alcanza para una semilla de {crop}.', en: 'You cannot afford to sow {crop}.' },
  noWaterToSow: {
    es: 'No queda agua para regar hoy otra parcela de {crop}.',
    en: 'No water is left for another plot of {crop} today.',
  },

  endQuestion: { es: '¿Terminar el turno?', en: 'End the turn?' },
  endAnyway: { es: 'Terminar igualmente', en: 'End it anyway' },
  sellQuestion: { es: '¿Vender el terreno?', en: 'Sell the field?' },
  sellAnyway: { es: 'Vender igualmente', en: 'Sell it anyway' },
  shipQuestion: { es: '¿Enviar con pérdida?', en: 'Ship at a loss?' },
  shipAnyway: { es: 'Enviar igualmente', en: 'Ship anyway' },

  guide: { es: 'Guía', en: 'Guide' },
  closeGuide: { es: 'Ocultar la guía', en: 'Hide the guide' },
  sowStep: { es: '1. Siembra', en: '1. Sow' },
  sowLesson: {
    es: 'Elige una semilla y arrastra sobre la tierra, o pulsa Intro. Siembra solo lo que puedas regar: tienes {water} de agua.',
    en: 'Pick a seed and drag over the soil, or press Enter. Sow only what you can water: the tank has {water}.',
  },
  waterStep: { es: '2. Riega', en: '2. Water' },
  waterLesson: {
    es: 'Pulsa las parcelas con gota, o usa «Regar todo». Sin agua se secan al final del turno.',
    en: 'Click the plots that show a drop, or use “Water all”. Unwatered, they dry when the turn ends.',
  },
  endStep: { es: '3. Termina el turno', en: '3. End the turn' },
  endLesson: {
    es: 'Riega en cada turno hasta la cosecha: el reloj de arena dice cuántos faltan.',
    en: 'Water every turn until harvest: the hourglass counts the turns left.',
  },
  harvestStep: { es: '4. Cosecha', en: '4. Harvest' },
  harvestLesson: {
    es: 'Pulsa las parcelas con cesta, o usa «Cosechar todo». Lo maduro se pudre si no lo cosechas hoy.',
    en: 'Click the plots that show a basket, or use “Harvest all”. What is ripe rots unless you harvest it today.',
  },
  shipStep: { es: '5. Vende', en: '5. Sell' },
  shipLesson: {
    es: '«Enviar todo» vende al mejor precio. En «Almacén» eliges tú el destino.',
    en: '“Ship all” sells at the best price. In “Store” you choose the destination.',
  },

  chart: { es: 'Monedas por turno', en: 'Coins by turn' },
  chartLine: {
    es: '{player}: de {first} a {last}, con un máximo de {most}',
    en: '{player}: from {first} to {last}, and {most} at most',
  },
});
