import { messages } from '#shared/words/message.ts';

export const say = messages({
  title: { es: 'Imágenes de la partida', en: 'Pictures of the game' },
  picture: { es: 'Imagen', en: 'Picture' },
  place: { es: 'Imagen {number} de {count}', en: 'Picture {number} of {count}' },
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
  missing: { es: 'Por dibujar: {amount}', en: 'Still to draw: {amount}' },
  draw: { es: 'Dibujarlas', en: 'Draw them' },
  skip: { es: 'Omitirlas', en: 'Skip them' },
  first: { es: 'Primera imagen', en: 'First picture' },
  previous: { es: 'Imagen anterior', en: 'Previous picture' },
  next: { es: 'Imagen siguiente', en: 'Next picture' },
  last: { es: 'Última imagen', en: 'Last picture' },
  actualSize: { es: 'Tamaño real', en: 'Actual size' },
  openFolder: { es: 'Abrir la carpeta', en: 'Open the folder' },
});
