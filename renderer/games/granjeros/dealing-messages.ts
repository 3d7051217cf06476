import { messages } from '#shared/words/message.ts';

export const say = messages({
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
});
