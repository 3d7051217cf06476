import { messages } from '#shared/words/message.ts';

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

export const say = messages({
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
  crops: { es: 'Cultivos', en: 'Crops' },
  stored: { es: '{count} en el almacén', en: '{count} in the store' },
});

/** The room that pictures take on the disk. */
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
