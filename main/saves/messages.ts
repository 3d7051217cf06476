import { messages } from '#shared/words/message.ts';

export const say = messages({
  damagedStep: {
    es: 'La partida guardada está dañada en la jugada {step}.',
    en: 'The saved game is damaged at move {step}.',
  },
  noSuchSave: { es: 'Esa partida no está en tu biblioteca.', en: 'That game is not in your library.' },
  notASave: {
    es: '{file} no es una partida de Recreo, o está dañado desde el principio.',
    en: '{file} is not a Recreo save, or is damaged from its start.',
  },
  partlyDamaged: {
    es: '{file} está dañado a partir de la línea {line}. La partida se abre tal como estaba hasta ahí.',
    en: '{file} is damaged from line {line} on. The game opens as it stood until then.',
  },
  tooLarge: {
    es: '{file} ocupa más de 200 MB, demasiado para ser una partida guardada.',
    en: '{file} is over 200 MB, too large to be a saved game.',
  },
  cannotShow: { es: 'No se puede mostrar la partida {file}.', en: 'The saved game {file} cannot be shown.' },
  misplaced: {
    es: '{file} no se guardó en esta biblioteca. Sácalo de la carpeta de datos y usa «Abrir archivo».',
    en: '{file} was not saved in this library. Take it out of the data folder, and use “Open a file”.',
  },
  alreadyImported: {
    es: 'Ya habías abierto {file}, y la partida sigue donde la dejaste. Para volver a la posición del archivo, bórrala de la biblioteca y ábrelo otra vez.',
    en: 'You had already opened {file}, and the game goes on where you left it. To get back to the file’s position, delete it from the library and open the file again.',
  },
  someoneElses: {
    es: '{file} es una partida de otra persona. Puede exportarla desde su biblioteca para que la abras.',
    en: '{file} is another player’s game. They can export it from their library for you to open.',
  },
});
