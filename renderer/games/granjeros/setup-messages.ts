import { messages } from '#shared/words/message.ts';

export const say = messages({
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
