import { messages } from '#shared/words/message.ts';

export const say = messages({
  title: { es: 'Tablero de análisis', en: 'Analysis board' },
  heading: { es: 'Análisis', en: 'Analysis' },
  back: { es: 'Volver', en: 'Back' },
  close: { es: 'Cerrar el análisis', en: 'Close the analysis' },
  red: { es: 'Rojo', en: 'Red' },
  yellow: { es: 'Amarillo', en: 'Yellow' },
  start: { es: 'Inicio', en: 'Start' },
  moveTitle: { es: 'Jugada {move}', en: 'Move {move}' },
  toMove: { es: 'Juega {the_player}.', en: '{player} to move.' },
  invitation: {
    es: 'Juega por los dos lados. Vuelve atrás y prueba otra columna para abrir una variante. Nada de esto cuenta.',
    en: 'Play for both sides. Go back and try another column to open a variation. None of it counts.',
  },
  listed: {
    es: '{move}. {player}, columna {column}{depth, plural, =0 {} other {, en una variante}}',
    en: '{move}. {player}, column {column}{depth, plural, =0 {} other {, in a variation}}',
  },
  threats: { es: 'Ver amenazas', en: 'Show threats' },
  threatList: { es: 'Amenazas: {threats}.', en: 'Threats: {threats}.' },
  threat: { es: '{player} en columna {column}, fila {row}', en: '{player} in column {column}, row {row}' },
  remove: { es: 'Borrar esta jugada', en: 'Delete this move' },
  paste: { es: 'Poner una posición', en: 'Set a position' },
  pasteLabel: { es: 'Columnas jugadas', en: 'Columns played' },
  pasteHint: {
    es: 'En orden, como 4453. Se añade a las variantes.',
    en: 'In order, such as 4453. It is added to the variations.',
  },
  pasteAction: { es: 'Poner', en: 'Set' },
});
