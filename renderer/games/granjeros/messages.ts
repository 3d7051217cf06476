import { messages } from '#shared/words/message.ts';

const coins = {
  es: '{coins, plural, one {# moneda} other {# monedas}}',
  en: '{coins, plural, one {# coin} other {# coins}}',
} as const;
const plots = {
  es: '{count, plural, one {# parcela} other {# parcelas}}',
  en: '{count, plural, one {# plot} other {# plots}}',
} as const;
const rest = {
  es: '{recovery, plural, =0 {no necesita descanso} one {descansa # turno} other {descansa # turnos}}',
  en: '{recovery, plural, =0 {needs no rest} one {rests for # turn} other {rests for # turns}}',
} as const;

export const say = messages({
  example: { es: 'enviar todo · ayuda', en: 'ship all · help' },
  board: {
    es: 'Terreno {field} de {the_player}, de {rows} por {columns}',
    en: 'Field {field} of {player}, {rows} by {columns}',
  },
  plotLabel: { es: 'Fila {row}, columna {column}: {plot}', en: 'Row {row}, column {column}: {plot}' },
  fields: { es: 'Terrenos', en: 'Fields' },
  fieldTab: {
    es: 'Terreno {field}{thirsty, plural, =0 {} other {, # por regar}}{ripe, plural, =0 {} other {, # por cosechar}}',
    en: 'Field {field}{thirsty, plural, =0 {} other {, # to water}}{ripe, plural, =0 {} other {, # to harvest}}',
  },
  fieldShown: { es: 'Terreno {field} de {fields}.', en: 'Field {field} of {fields}.' },
  zoomIn: { es: 'Acercar', en: 'Zoom in' },
  zoomOut: { es: 'Alejar', en: 'Zoom out' },
  twoFingers: { es: 'Mueve el terreno con dos dedos', en: 'Move the field with two fingers' },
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
  waitingFor: {
    es: 'Le toca a {the_player}, que está sin conexión.',
    en: 'Waiting for {player}, who is not connected.',
  },
  atWork: { es: '{The_player} está trabajando en su granja…', en: '{player} is working the farm…' },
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
  seedCosts: { es: 'Cuesta {cost, number}', en: 'Costs {cost, number}' },
  seedGrows: {
    es: '{growth, plural, one {# turno} other {# turnos}}',
    en: '{growth, plural, one {# turn} other {# turns}}',
  },
  seedDrinks: { es: '{thirst, number} por turno', en: '{thirst, number} a turn' },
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
  sowTouchLesson: {
    es: 'Elige una semilla y pasa el dedo por la tierra. Tienes {water} de agua.',
    en: 'Pick a seed and slide a finger over the soil. You have {water} water.',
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
  waterTouchLesson: {
    es: 'Toca las parcelas con gota, o usa «Regar todo». Sin agua, se secan al final del turno.',
    en: 'Tap the plots that show a drop, or use “Water all”. Unwatered, they dry when the turn ends.',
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
  harvestTouchLesson: {
    es: 'Toca las parcelas con cesta, o usa «Cosechar todo». Lo maduro se pudre si no lo cosechas ya.',
    en: 'Tap the plots that show a basket, or use “Harvest all”. What is ripe rots unless you harvest it now.',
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

  tagline: { es: 'Siembra, riega y vende mejor que nadie.', en: 'Sow, water and sell better than anyone.' },

  storeTitle: { es: 'Almacén y envíos', en: 'Store and shipping' },
  storeHolds: {
    es: 'Guardas {stored, plural, one {# cosecha} other {# cosechas}} y hay sitio para {size}; lo que no quepa se perderá al final del turno. Tienes {coins, plural, one {# moneda} other {# monedas}}.',
    en: 'You hold {stored}, with room for {size}; any over that are lost when the turn ends. You have {coins, plural, one {# coin} other {# coins}}.',
  },
  storeEmpty: {
    es: 'El almacén está vacío. Lo que coseches llegará aquí.',
    en: 'The store is empty. What you harvest comes here.',
  },
  destinations: { es: 'Destinos', en: 'Destinations' },
  stock: {
    es: '{count} × {crop}, a {value, plural, one {# moneda} other {# monedas}} cada cosecha',
    en: '{count} × {crop}, at {value, plural, one {# coin} other {# coins}} each',
  },
  destination: { es: 'Destino', en: 'Destination' },
  net: { es: 'Neto', en: 'Net' },
  freight: { es: 'Portes', en: 'Shipping' },
  takes: { es: 'Demanda', en: 'Demand' },
  shipOne: { es: 'Enviar 1', en: 'Ship 1' },
  shipMany: { es: 'Máximo ({count})', en: 'Max ({count})' },
  shipOneTo: { es: 'Enviar 1 × {crop} a {place}: {net}', en: 'Ship 1 × {crop} to {place}: {net}' },
  shipManyTo: { es: 'Máximo ({count}) de {crop} a {place}: {net}', en: 'Max ({count}) of {crop} to {place}: {net}' },
  shipBest: { es: 'Enviar todo al mejor precio ({net})', en: 'Ship all at the best price ({net})' },

  shopTitle: { es: 'Terrenos y mejoras', en: 'Land and upgrades' },
  purse: {
    es: 'Tienes {coins, plural, one {# moneda} other {# monedas}}',
    en: 'You have {coins, plural, one {# coin} other {# coins}}',
  },
  costs: {
    es: 'Cuesta {coins, plural, one {# moneda} other {# monedas}}',
    en: 'Costs {coins, plural, one {# coin} other {# coins}}',
  },
  missing: {
    es: '{coins, plural, one {Te falta # moneda} other {Te faltan # monedas}}.',
    en: 'You are {coins, plural, one {# coin} other {# coins}} short.',
  },
  brings: {
    es: 'Se vende por {coins, plural, one {# moneda} other {# monedas}}',
    en: 'Sells for {coins, plural, one {# coin} other {# coins}}',
  },
  fieldBuy: { es: 'Comprar un terreno', en: 'Buy a field' },
  tankBuy: { es: 'Ampliar el tanque', en: 'Extend the tank' },
  storeBuy: { es: 'Ampliar el almacén', en: 'Extend the store' },
  sellField: { es: 'Vender el terreno {field}', en: 'Sell field {field}' },
  fieldAdds: {
    es: 'Otro terreno de {rows}×{columns}. Lo regarás con el mismo tanque.',
    en: 'Another field of {rows}×{columns}. You water it from the same tank.',
  },
  tankAdds: {
    es: 'El tanque pasa de {from} a {to}, así que se derrama menos agua.',
    en: 'The tank goes from {from} to {to}, so less is spilled.',
  },
  storeAdds: { es: 'El almacén pasa de {from} a {to} cosechas.', en: 'The store goes from {from} to {to} harvests.' },
  saleLoses: {
    es: 'Es el terreno que tienes a la vista. Lo que crezca en él se perderá.',
    en: 'It is the field on the board. What grows there is lost.',
  },

  move: { es: 'Moverse por las parcelas', en: 'Move over the plots' },
  tend: {
    es: 'Sembrar, regar o cosechar la parcela, según lo que necesite',
    en: 'Sow, water or harvest the plot, whichever it needs',
  },
  seed: { es: 'Elegir una semilla', en: 'Choose a seed' },
  field: { es: 'Cambiar de terreno', en: 'Go to another field' },
  zoom: { es: 'Acercar o alejar un terreno grande', en: 'Zoom in or out of a large field' },
  pageUp: { es: 'Re Pág', en: 'Page Up' },
  pageDown: { es: 'Av Pág', en: 'Page Down' },

  title: { es: 'Imágenes de la partida', en: 'Pictures of the game' },
  picture: { es: 'Imagen', en: 'Picture' },
  picturePlace: { es: 'Imagen {number} de {count}', en: 'Picture {number} of {count}' },
  file: { es: '{place} · {name} · {kilobytes, number} kB', en: '{place} · {name} · {kilobytes, number} kB' },
  none: { es: 'No hay imágenes', en: 'No pictures' },
  amount: {
    es: '{count, plural, one {# imagen} other {# imágenes}} · {size}',
    en: '{count, plural, one {# picture} other {# pictures}} · {size}',
  },
  nothingYet: {
    es: 'Esta partida no tiene imágenes guardadas. Mientras se juega, se guarda una al final de cada turno.',
    en: 'This game has no pictures on disk. While it is played, one is written when each turn ends.',
  },
  game: { es: 'Esta partida', en: 'This game' },
  all: { es: 'Todas tus partidas', en: 'All your games' },
  clearAfterAsking: { es: 'Borrar…', en: 'Delete…' },
  clear: { es: 'Borrar las imágenes', en: 'Delete the pictures' },
  gameQuestion: { es: '¿Borrar las imágenes de esta partida?', en: 'Delete this game’s pictures?' },
  allQuestion: { es: '¿Borrar las imágenes de todas tus partidas?', en: 'Delete the pictures of all your games?' },
  clearWarning: {
    es: '{amount}. No se volverán a dibujar. Se conservan las partidas y cualquier otro archivo de sus carpetas.',
    en: '{amount}. They will not be drawn again. The games stay, and so does any other file in their folders.',
  },
  missingPictures: { es: 'Por dibujar: {amount}', en: 'Still to draw: {amount}' },
  draw: { es: 'Dibujarlas', en: 'Draw them' },
  skip: { es: 'Omitirlas', en: 'Skip them' },
  first: { es: 'Primera imagen', en: 'First picture' },
  previous: { es: 'Imagen anterior', en: 'Previous picture' },
  next: { es: 'Imagen siguiente', en: 'Next picture' },
  last: { es: 'Última imagen', en: 'Last picture' },
  actualSize: { es: 'Tamaño real', en: 'Actual size' },
  openFolder: { es: 'Abrir la carpeta', en: 'Open the folder' },

  aim: {
    es: 'Siembra, riega, cosecha y envía. Gana quien tenga más monedas tras el último turno; lo que quede en el almacén no cuenta.',
    en: 'Sow, water, harvest and ship. Whoever has the most coins after the last turn wins; what is left in the store counts for nothing.',
  },
  turnTitle: { es: 'Un turno', en: 'A turn' },
  rollRule: {
    es: 'Cada punto del dado añade 5 de agua al tanque. Lo que no cabe se derrama, y lo que no se gasta se guarda. Después puedes hacer tantas acciones como quieras.',
    en: 'Each pip on the die adds 5 water to the tank. What does not fit is spilled, and what you do not use is kept. Then you take as many actions as you like.',
  },
  sowRule: {
    es: 'Siembra en una parcela libre pagando la semilla. Cada sobre muestra su coste, los turnos que tarda en madurar y el agua que gasta por turno; debajo, lo que deja su venta, los turnos que descansa la parcela y el beneficio.',
    en: 'Sow a free plot by paying for the seed. Each packet shows its cost, the turns that it takes and its water for a turn; below, what it sells for after shipping, the turns that the plot rests and the profit.',
  },
  waterRule: {
    es: 'Riega cada cultivo todos los turnos, desde el de la siembra hasta que madure. Si pasa un turno sin agua, se seca.',
    en: 'Water each crop in every turn, from the one when you sow it until it is ripe. After one turn without water, it dries out.',
  },
  harvestRule: {
    es: 'Cosecha cada cultivo en el mismo turno en que madure, o se pudrirá. Después la parcela descansa los turnos que requiera ese cultivo.',
    en: 'Harvest a crop in the turn it ripens, or it rots. The plot then rests for as long as that crop needs.',
  },
  shipRule: {
    es: 'Envía cada cosecha a un destino que la compre: cobras su precio menos los portes. Con demanda limitada, cada destino compra solo unas pocas por turno.',
    en: 'Ship each harvest to a destination that takes it: you get its price less the shipping. With limited demand, each destination takes only a few in a turn.',
  },
  storeRule: {
    es: 'El almacén guarda cosechas para otro turno. Si al terminar el tuyo no caben todas, se pierden las más recientes.',
    en: 'The store keeps harvests for another turn. When yours ends, the newest ones that do not fit are lost.',
  },
  buyRule: {
    es: 'Amplía el tanque o el almacén, o compra terrenos, cada uno más caro que el anterior. Por vender uno recibes la mitad de lo que costaría el siguiente.',
    en: 'Extend the tank or the store, or buy fields, each costing more than the last. Selling one brings half of what the next would cost.',
  },
  plotsTitle: { es: 'Las parcelas', en: 'The plots' },
  plots: {
    es: 'El reloj de arena cuenta los turnos que faltan para cosechar o para volver a sembrar. Una parcela seca queda libre al turno siguiente; una podrida, tras la mitad de su descanso (un turno como mínimo).',
    en: 'The hourglass counts the turns until you can harvest, or sow again. A dried plot is free next turn; a rotten one after half its rest, and at least one turn.',
  },
  exampleRule: {
    es: 'Por ejemplo, con un cultivo que crece en 2 turnos y descansa 1: siembras y riegas en el turno 1, riegas en el 2, cosechas en el 3 y vuelves a sembrar desde el 4.',
    en: 'Take a crop that grows in 2 turns and rests for 1: you sow and water in turn 1, water in turn 2, harvest in turn 3, and can sow again from turn 4.',
  },
  handsTitle: { es: 'Ratón, teclas y órdenes', en: 'Mouse, keys and commands' },
  hands: {
    es: 'Con un clic haces lo que la parcela necesita; si arrastras, haces lo mismo en todas las que toques. Un terreno grande se acerca con la rueda y se desplaza con el botón derecho. Cada botón muestra su tecla. Puedes deshacer hasta la tirada del turno.',
    en: 'A click does what the plot needs, and a drag does the same to all that it touches. On a large field, the wheel zooms and the right button moves it. Each button shows its key. You can undo back to the turn’s roll.',
  },
  fingersTitle: { es: 'Con el dedo', en: 'By touch' },
  fingers: {
    es: 'Toca una parcela para hacer lo que necesita y ver cómo está; si deslizas el dedo, haces lo mismo en todas las que cruces. Un terreno grande se acerca y se mueve con dos dedos. Puedes deshacer hasta la tirada del turno.',
    en: 'Tap a plot to do what it needs and see how it is; slide a finger to do the same to all that it crosses. Two fingers zoom and move a large field. You can undo back to the turn’s roll.',
  },
  commands: {
    es: 'También puedes escribir órdenes, como «sembrar papa 1 2», «regar todo», «enviar papa» o «fin». Con «ayuda» las verás todas.',
    en: 'You can also type commands, such as “sow potato 1 2”, “water all”, “ship potato” or “end”. “help” lists them all.',
  },
  filesTitle: { es: 'Tus archivos y las imágenes', en: 'Your files, and the pictures' },
  filesRule: {
    es: 'Para jugar con otros cultivos, abre un cultivos.txt (nombre, coste, tiempo de crecimiento, rentabilidad, tiempo de recuperación, consumo de agua) que tenga al lado un destinos.txt (nombre, km, precio, cultivo). «Editar una copia», en Nueva partida, te da los de Recreo como punto de partida.',
    en: 'To play with other crops, open a cultivos.txt (name, cost, turns to grow, price, turns to recover, water) that has a destinos.txt beside it (name, km, shipping cost, crop). “Edit a copy”, under New game, gives you ours to start from.',
  },
  picturesRule: {
    es: 'Al empezar y al final de cada turno se guarda una imagen BMP de la granja. El botón Imágenes, junto al terreno, las muestra, abre su carpeta y permite borrarlas.',
    en: 'A BMP picture of the farm is written at the start and when each turn ends. The Pictures button, beside the field, shows them, opens their folder and can delete them.',
  },

  difficulty: { es: 'Dificultad', en: 'Difficulty' },
  suggestion: { es: '{rows}×{columns}, {turns} turnos', en: '{rows}×{columns}, {turns} turns' },
  means: {
    es: 'Cada jugador empieza con {coins, plural, one {# moneda} other {# monedas}}, un tanque de {tankSize} y un almacén de {storeSize}.',
    en: 'Each player starts with {coins, plural, one {# coin} other {# coins}}, a tank of {tankSize} and a store of {storeSize}.',
  },
  rows: { es: 'Filas', en: 'Rows' },
  columns: { es: 'Columnas', en: 'Columns' },
  turns: { es: 'Turnos', en: 'Turns' },
  files: { es: 'Cultivos y destinos', en: 'Crops and destinations' },
  ours: { es: 'Los de Recreo', en: 'Recreo’s own' },
  onlyOurs: {
    es: 'Juegas con los de Recreo. Para usar otros, abre tu cultivos.txt o tu destinos.txt.',
    en: 'You play with Recreo’s own. To use others, open your cultivos.txt or destinos.txt.',
  },
  own: { es: 'Mis archivos', en: 'My files' },
  pickFiles: { es: 'Abrir archivos…', en: 'Open files…' },
  editCopy: { es: 'Editar una copia…', en: 'Edit a copy…' },
  forgetFiles: { es: 'Olvidar los míos', en: 'Forget mine' },
  preview: {
    es: 'Cultivos, con su beneficio y lo que deja cada destino',
    en: 'Crops, with their profit and the net at each destination',
  },
  closePreview: { es: 'Ocultar los cultivos y destinos', en: 'Hide the crops and destinations' },
  crop: { es: 'Cultivo', en: 'Crop' },
  cost: { es: 'Coste', en: 'Cost' },
  growth: { es: 'Crece', en: 'Grows' },
  thirst: { es: 'Agua', en: 'Water' },
  recovery: { es: 'Descanso', en: 'Rests' },
  value: { es: 'Precio', en: 'Price' },
  profit: { es: 'Beneficio', en: 'Profit' },
  limitedDemand: { es: 'Demanda limitada', en: 'Limited demand' },
  limitedDemandHint: {
    es: 'Cada destino compra solo unas pocas cosechas por turno, así que también importan el almacén y los destinos con portes más caros.',
    en: 'Each destination takes only a few harvests a turn, so the store and the costlier destinations matter.',
  },
  largeQuestion: { es: '¿Empezar una partida tan grande?', en: 'Start such a large game?' },
  startAnyway: { es: 'Empezar igualmente', en: 'Start anyway' },
  allPictures: { es: 'Imágenes de todas tus partidas', en: 'Pictures of all your games' },
  everyAction: { es: 'Una imagen tras cada acción', en: 'A picture after every action' },
  everyActionHint: {
    es: 'Siempre se guarda una al empezar y al final de cada turno.',
    en: 'One is always written at the start, and when each turn ends.',
  },
});

/** The key for each button: a letter of its name, so it changes with the language. */
export const sayLetter = messages({
  sowAll: { es: 'S', en: 'S' },
  waterAll: { es: 'R', en: 'W' },
  harvestAll: { es: 'C', en: 'H' },
  shipAll: { es: 'E', en: 'A' },
  shipping: { es: 'A', en: 'T' },
  shop: { es: 'M', en: 'U' },
  endTurn: { es: 'T', en: 'E' },
  pictures: { es: 'I', en: 'P' },
});
