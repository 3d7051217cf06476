import { messages } from '#shared/words/message.ts';

export const say = messages({
  notWritten: {
    es: 'No se ha podido guardar una imagen de la partida: {cause}. La partida sigue.',
    en: 'A picture of the game could not be written: {cause}. The game goes on.',
  },
  drawingMissing: {
    es: 'Se están dibujando las imágenes que faltaban en esta partida: {count, number}, de unos {size} en total.',
    en: 'The pictures that this game lacked are being drawn: {count, number}, of about {size} in all.',
  },
  manyMissing: {
    es: 'A esta partida le faltan {count, number} imágenes, que ocuparían unos {size}. Elige en «Imágenes» si se dibujan.',
    en: 'This game lacks {count, number} pictures, which would take about {size}. Choose under “Pictures” whether to draw them.',
  },
  folderGone: {
    es: 'La carpeta elegida para las imágenes de esta partida ya no existe: las nuevas irán a la carpeta de datos de Recreo.',
    en: 'The folder chosen for this game’s pictures is gone, so new ones go to Recreo’s data folder.',
  },
  notCleared: {
    es: 'No se han podido borrar todas las imágenes: {cause}.',
    en: 'Not all the pictures could be deleted: {cause}.',
  },
  noSuchPicture: { es: 'Esa imagen ya no está en su carpeta.', en: 'That picture is no longer in its folder.' },
});
