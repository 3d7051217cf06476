import { itemAt } from '#shared/lists.ts';
import { messages, type Message } from '#shared/words/message.ts';
import { coins } from '../messages';

const paid = coins('coins');

export const say = messages({
  sun: { es: 'sol', en: 'sun' },
  clouds: { es: 'nubes', en: 'clouds' },
  drizzle: { es: 'llovizna', en: 'drizzle' },
  showers: { es: 'chubascos', en: 'showers' },
  rain: { es: 'lluvia', en: 'rain' },
  storm: { es: 'tormenta', en: 'storm' },

  rolled: {
    es: 'Turno {turn} de {turns}: {weather}, {water} de agua.',
    en: 'Turn {turn} of {turns}: {weather}, {water} water.',
  },
  plays: { es: 'Juega {the_player}.', en: '{player} plays.' },
  harvested: { es: 'Juega {the_player}, que cosecha {harvests}.', en: '{player} plays, and harvests {harvests}.' },
  drought: {
    es: '{missing, plural, one {Falta #} other {Faltan #}} de agua: hay que elegir qué regar.',
    en: 'The water is {missing} short: choose what to water.',
  },
  lastTurn: { es: 'Último turno: después, la feria.', en: 'Last turn: the fair comes next.' },
  fair: { es: 'En la feria se vende todo lo que quedaba.', en: 'All that was left is sold at the fair.' },
  shortage: {
    es: '¡{ahead, plural, =0 {En este turno} other {En el turno {turn}}} {missing, plural, one {faltará #} other {faltarán #}} de agua!',
    en: 'The water will be {missing} short {ahead, plural, =0 {this turn} other {in turn {turn}}}!',
  },
  posted: {
    es: 'Contrato nuevo: {count} × {crop}, por {coins, number}.',
    en: 'New contract: {count} × {crop}, for {coins, number}.',
  },
  shipped: {
    es: `Envío de {count} × {crop} a {place}: deja ${paid.es} y el precio baja a {price, number}.`,
    en: `Shipped {count} × {crop} to {place} for ${paid.en}; the price falls to {price, number}.`,
  },
  delivered: {
    es: `¡{The_player} se lleva el contrato de {place}: {count} × {crop}, por ${paid.es}!`,
    en: `{player} wins the contract from {place}: {count} × {crop}, for ${paid.en}!`,
  },
  dried: {
    es: '{The_player} pierde {count, plural, one {# siembra} other {# siembras}} por la sequía.',
    en: '{player} loses {count, plural, one {# crop} other {# crops}} to the drought.',
  },
  rotted: {
    es: '{The_player} pierde {count, plural, one {# cosecha podrida} other {# cosechas podridas}}.',
    en: '{player} loses {count, plural, one {# rotten harvest} other {# rotten harvests}}.',
  },

  flooded: {
    es: '{left, plural, =0 {{place} no te compra más {crop}} other {{place} solo te compra # × {crop}}} en este turno.',
    en: '{left, plural, =0 {{place} takes no more {crop}} other {{place} takes only # × {crop}}} from you this turn.',
  },
  noContract: { es: 'No hay ningún contrato de {crop}.', en: 'There is no contract for {crop}.' },
  shortOfContract: {
    es: 'El contrato de {place} pide {count} × {crop} de una vez, y en el almacén hay {stock}.',
    en: 'The contract from {place} takes {count} × {crop} at once, and the store has {stock}.',
  },
  cropFlooded: {
    es: '{taken, plural, =0 {Ninguna ciudad te compra más {crop}} other {Las ciudades solo te compran # × {crop}}} en este turno.',
    en: '{taken, plural, =0 {No city takes more {crop}} other {The cities take only # × {crop}}} from you this turn.',
  },
  allFlooded: {
    es: 'En este turno ninguna ciudad te compra lo que queda en el almacén.',
    en: 'No city takes what is left in the store this turn.',
  },
  harvestsItself: {
    es: 'En Mercado, lo maduro se cosecha solo al empezar tu turno.',
    en: 'In Mercado, what is ripe is harvested for you as your turn begins.',
  },

  wouldRot: {
    es: 'Se pudrirá lo que no cabe en el almacén: {harvests}.',
    en: 'What does not fit in the store will rot: {harvests}.',
  },
  couldDeliver: {
    es: `Ya puedes entregar {count} × {crop} a {place}, por ${paid.es}.`,
    en: `You can deliver {count} × {crop} to {place} now, for ${paid.en}.`,
  },
  lateSeed: {
    es: 'La siembra de {crop} no llegaría a la feria, que es tras el turno {turns}.',
    en: '{crop} would not be ripe for the fair, which follows turn {turns}.',
  },

  forecast: {
    es: 'Turno {turn}: {weather}, {water} de agua; tras regar quedan {amount, number}.',
    en: 'Turn {turn}: {weather}, {water} water; {amount, number} left after watering.',
  },
  forecastShort: {
    es: 'Turno {turn}: {weather}, {water} de agua; ¡{amount, plural, one {falta #} other {faltan #}} para regar!',
    en: 'Turn {turn}: {weather}, {water} water; {amount, number} too little for watering!',
  },
  rising: { es: 'sube', en: 'rising' },
  falling: { es: 'baja', en: 'falling' },
  steady: { es: 'estable', en: 'steady' },
  offer: {
    es: '{place} {price, number} ({trend}; habitual {usual, number}; −{fall, number} por cosecha)',
    en: '{place} {price, number} ({trend}; usually {usual, number}; −{fall, number} a harvest)',
  },
  crop: {
    es: '{crop}: semilla {cost}, crece {growth}, agua {thirst}, descanso {recovery}; {offers}',
    en: '{crop}: seed {cost}, grows {growth}, water {thirst}, rests {recovery}; {offers}',
  },
  contract: {
    es: `Contrato: {place} paga ${paid.es} por {count} × {crop}, hasta el turno {dueOn}.`,
    en: `Contract: {place} pays ${paid.en} for {count} × {crop}, until turn {dueOn}.`,
  },
  noContracts: { es: 'Ahora no hay contratos.', en: 'There are no contracts now.' },
  standing: {
    es: '{player} · turno {turn} de {turns} · {weather} · monedas {coins} · agua {water}/{tank} · almacén {stored}/{store}',
    en: '{player} · turn {turn} of {turns} · {weather} · coins {coins} · water {water}/{tank} · store {stored}/{store}',
  },
  coming: {
    es: '{count} × {crop} {ahead, plural, =0 {ya} one {en # turno} other {en # turnos}}',
    en: '{count} × {crop} {ahead, plural, =0 {now} one {in # turn} other {in # turns}}',
  },
  nothing: { es: 'nada', en: 'nothing' },
  rival: { es: `{player}: ${paid.es}; para vender, {coming}.`, en: `{player}: ${paid.en}; to sell, {coming}.` },
  nextOrder: { es: 'Orden del próximo turno: {players}.', en: 'Order of the next turn: {players}.' },

  earning: { es: '{crop} {coins, number}', en: '{crop} {coins, number}' },
  earned: { es: 'Ingresos de {the_player}: {earnings}.', en: 'Income of {player}: {earnings}.' },
  earnedHow: {
    es: 'De ello, {contracts, plural, =0 {} one {{fromContracts, number} por # contrato y } other {{fromContracts, number} por # contratos y }}{fromFair, number} en la feria.',
    en: 'Of that, {contracts, plural, =0 {} one {{fromContracts, number} from # contract and } other {{fromContracts, number} from # contracts and }}{fromFair, number} at the fair.',
  },
  spent: {
    es: 'Empezó con {start, number}; gastó {onSeed, number} en semillas y {onUpgrades, number} en mejoras.',
    en: 'Began with {start, number}; spent {onSeed, number} on seed and {onUpgrades, number} on upgrades.',
  },
  wasted: {
    es: 'Parcelas secas: {dried, number} · cosechas podridas: {rotted, number} · agua derramada: {spilled, number}',
    en: 'Plots dried: {dried, number} · harvests rotted: {rotted, number} · water spilled: {spilled, number}',
  },

  helpSow: {
    es: 'sembrar [N] CULTIVO | sembrar CULTIVO FILA COLUMNA [t]: siembra y riega N parcelas libres, o esa del terreno t',
    en: 'sow [N] CROP | sow CROP ROW COLUMN [f]: sows and waters N free plots, or that one of field f',
  },
  helpShip: {
    es: 'enviar [N] CULTIVO [DESTINO] | enviar todo: vende N cosechas, o todo, contratos incluidos, al mejor precio',
    en: 'ship [N] CROP [DESTINATION] | ship all: sells N harvests, or everything, contracts included, at the best price',
  },
  helpWater: {
    es: 'regar FILA COLUMNA [t] | regar todo: solo hace falta si el agua no llega para todo',
    en: 'water ROW COLUMN [f] | water all: needed only when there is too little water for everything',
  },
  helpDeliver: {
    es: 'entregar CULTIVO: cumple el contrato de ese cultivo',
    en: 'deliver CROP: fills that crop’s contract',
  },

  weather: { es: 'Tiempo', en: 'Weather' },
  afterFair: { es: 'Monedas tras la feria', en: 'Coins after the fair' },
  contracts: { es: 'Contratos', en: 'Contracts' },
  terms: {
    es: '{coins, number} en {place}, hasta el turno {dueOn}',
    en: '{coins, number} at {place}, until turn {dueOn}',
  },
});

const weathers = ['sun', 'clouds', 'drizzle', 'showers', 'rain', 'storm'] as const;

export function weatherName(roll: number): Message {
  return say(itemAt(weathers, roll - 1));
}
