import { messages } from '#shared/words/message.ts';

const coins = {
  es: '{coins, plural, one {# moneda} other {# monedas}}',
  en: '{coins, plural, one {# coin} other {# coins}}',
};
const plots = {
  es: '{count, plural, one {# parcela} other {# parcelas}}',
  en: '{count, plural, one {# plot} other {# plots}}',
};
const rest = {
  es: '{recovery, plural, =0 {no necesita descanso} one {descansa # turno} other {descansa # turnos}}',
  en: '{recovery, plural, =0 {needs no rest} one {rests for # turn} other {rests for # turns}}',
};

export const say = messages({
  example: { es: 'regar 1 2 · ayuda', en: 'water 1 2 · help' },
  board: {
    es: 'Terreno {field} de {the_player}, de {rows} por {columns}',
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
  lateStroke: {
    es: `Sembrar {count} × {crop}: ${coins.es}, y no da tiempo a cosechar`,
    en: `Sow {count} × {crop}: ${coins.en}, and too late to harvest`,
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
    es: 'Esta es la granja de {the_player}. Para trabajar en la tuya, elígela en la lista.',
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
    es: 'Granja de {the_player}: {coins, plural, one {# moneda} other {# monedas}}',
    en: 'Farm of {player}: {coins, plural, one {# coin} other {# coins}}',
  },
  farmToMove: {
    es: 'Granja de {the_player}: {coins, plural, one {# moneda} other {# monedas}}, le toca',
    en: 'Farm of {player}: {coins, plural, one {# coin} other {# coins}}, to move',
  },
  computerPlays: { es: '{The_player} está trabajando en su granja…', en: '{player} is working the farm…' },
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
  seedChosen: {
    es: `Semilla elegida: {crop}. Su venta deja {net} y la parcela ${rest.es}.`,
    en: `Seed chosen: {crop}. It sells for {net} net, and the plot ${rest.en}.`,
  },
  packet: {
    es: `{name}: cuesta {cost}, madura en {growth, plural, one {# turno} other {# turnos}} y gasta {thirst} de agua por turno. Su venta deja {net} en el mejor destino, con un beneficio de {profit}. Después, la parcela ${rest.es}.`,
    en: `{name}: costs {cost}, ripens in {growth, plural, one {# turn} other {# turns}} and takes {thirst} water a turn. It sells for {net} net at its best destination, a profit of {profit}. The plot then ${rest.en}.`,
  },
  sellsAt: {
    es: '{places}{demand, plural, =0 {} other {, hasta # por destino y turno}}',
    en: '{places}{demand, plural, =0 {} other {, up to # each a turn}}',
  },
  morePlaces: { es: '{count} más', en: '{count} more' },
  rests: {
    es: '{recovery, plural, =0 {Sin descanso} one {Descanso: # turno} other {Descanso: # turnos}}',
    en: '{recovery, plural, =0 {No rest} one {Soil rests # turn} other {Soil rests # turns}}',
  },
  earns: { es: 'Gana {coins, number}', en: 'Profit {coins, number}' },
  loses: { es: 'Pierde {coins, number}', en: 'Loss {coins, number}' },
  tooLate: { es: 'No da tiempo', en: 'Too late' },
  tooDear: { es: 'No te llega', en: 'Can’t afford' },

  sowAll: { es: 'Sembrar todo', en: 'Sow all' },
  waterAll: { es: 'Regar todo', en: 'Water all' },
  harvestAll: { es: 'Cosechar todo', en: 'Harvest all' },
  shipAll: { es: 'Enviar todo', en: 'Ship all' },
  shipping: { es: 'Almacén', en: 'Store' },
  shop: { es: 'Mejoras', en: 'Upgrades' },
  endTurn: { es: 'Terminar turno', en: 'End turn' },
  sowAllHint: {
    es: 'Siembra la semilla elegida en tantas parcelas como puedas pagar y regar en este turno',
    en: 'Sows the chosen seed in as many plots as you can pay for and water this turn',
  },
  waterAllHint: {
    es: 'Riega todos tus terrenos; si falta agua, primero lo que más rinde',
    en: 'Waters all your fields; if water is short, what pays best goes first',
  },
  harvestAllHint: { es: 'Lleva al almacén todo lo que esté maduro', en: 'Takes all that is ripe to the store' },
  shipAllHint: {
    es: 'Lo envía todo al mejor precio, nunca con pérdidas',
    en: 'Ships everything at the best price, never at a loss',
  },
  shippingHint: {
    es: 'Mira cuánto deja cada destino y elige qué enviar',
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
  sowingCosts: { es: `${plots.es}, por ${coins.es}`, en: `${plots.en}, for ${coins.en}` },
  sowingWastes: {
    es: `${plots.es}, por ${coins.es}, pero no da tiempo a venderlo todo`,
    en: `${plots.en}, for ${coins.en}, but not all of it can be sold in time`,
  },
  waterTaken: { es: '{water} de agua', en: '{water} water' },
  waterShort: { es: '{missing, plural, one {Falta #} other {Faltan #}}', en: '{missing} short' },
  noFreePlots: { es: 'No queda ninguna parcela libre.', en: 'No plot is free.' },
  noCoinsToSow: { es: 'No tienes monedas suficientes para sembrar {crop}.', en: 'You cannot afford to sow {crop}.' },
  noWaterToSow: {
    es: 'No queda agua para regar otra parcela de {crop} en este turno.',
    en: 'No water is left for another plot of {crop} this turn.',
  },

  endQuestion: { es: '¿Terminar el turno?', en: 'End the turn?' },
  endAnyway: { es: 'Terminar igualmente', en: 'End it anyway' },
  sowQuestion: { es: '¿Sembrar en balde?', en: 'Sow for nothing?' },
  sowAnyway: { es: 'Sembrar igualmente', en: 'Sow anyway' },
  sellQuestion: { es: '¿Vender el terreno?', en: 'Sell the field?' },
  sellAnyway: { es: 'Vender igualmente', en: 'Sell it anyway' },
  shipQuestion: { es: '¿Enviar con pérdidas?', en: 'Ship at a loss?' },
  shipAnyway: { es: 'Enviar igualmente', en: 'Ship anyway' },

  guide: { es: 'Guía', en: 'Guide' },
  closeGuide: { es: 'Ocultar la guía', en: 'Hide the guide' },
  goal: { es: 'Gana quien termine con más monedas.', en: 'Whoever ends with the most coins wins.' },
  sowStep: { es: '1. Siembra', en: '1. Sow' },
  sowLesson: {
    es: 'Elige una semilla y arrastra por la tierra, o pulsa Intro. Tienes {water} de agua para regar.',
    en: 'Pick a seed and drag over the soil, or press Enter. You have {water} water for it.',
  },
  cannotSowStep: { es: 'Termina el turno', en: 'End the turn' },
  cannotSowLesson: {
    es: 'Ahora no hay ningún cultivo que puedas pagar, regar y cosechar a tiempo.',
    en: 'For now, no crop can be paid for, watered and harvested in time.',
  },
  cannotWaterStep: { es: '3. Termina el turno', en: '3. End the turn' },
  cannotWaterLesson: {
    es: 'No hay agua para más, y lo que sigue sin regar se secará. También puedes deshacer y sembrar menos.',
    en: 'There is no water for more, and what is unwatered will dry. You can also undo, and sow less.',
  },
  waterStep: { es: '2. Riega', en: '2. Water' },
  waterLesson: {
    es: 'Pulsa las parcelas con gota, o usa «Regar todo». Sin agua, se secan al final del turno.',
    en: 'Click the plots that show a drop, or use “Water all”. Unwatered, they dry when the turn ends.',
  },
  endStep: { es: '3. Termina el turno', en: '3. End the turn' },
  endLesson: {
    es: 'Riega todos los turnos hasta la cosecha: el reloj de arena indica cuántos faltan.',
    en: 'Water every turn until harvest: the hourglass counts the turns left.',
  },
  harvestStep: { es: '4. Cosecha', en: '4. Harvest' },
  harvestLesson: {
    es: 'Pulsa las parcelas con cesta, o usa «Cosechar todo». Lo que está maduro se pudre si no lo cosechas ya.',
    en: 'Click the plots that show a basket, or use “Harvest all”. What is ripe rots unless you harvest it now.',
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
