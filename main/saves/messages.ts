import { basename } from 'node:path';
import { Refused } from '#shared/result.ts';
import { messages, type Message } from '#shared/words/message.ts';

export const say = messages({
  damagedStep: {
    es: 'La partida guardada está dañada en la jugada {step}.',
    en: 'The saved game is damaged at move {step}.',
  },
  noSuchSave: { es: 'Esa partida no está en tu biblioteca.', en: 'That game is not in your library.' },
  openElsewhere: {
    es: 'Esa partida está abierta en otro programa, como un terminal u otra ventana de Recreo. Sal de ella allí y vuelve a intentarlo.',
    en: 'That game is open in another program, such as a terminal or another Recreo window. Leave it there, and try again.',
  },
  contentMissing: {
    es: 'Faltan las preguntas de {file}, que se guardan aparte, en la carpeta «content» de los datos de Recreo. Para llevar una partida a otro equipo, expórtala desde la biblioteca, o copia la carpeta de datos entera.',
    en: 'The questions of {file} are missing: they are kept apart, in the “content” folder of Recreo’s data. To take a game to another computer, export it from the library, or copy the whole data folder.',
  },
  copyTakenIn: {
    es: '{file}, una copia hecha quizá por un programa de sincronización, tenía jugadas que faltaban en tu biblioteca. Ahora está en ella, como una partida más. El archivo queda en la carpeta «damaged».',
    en: '{file}, a copy that a sync tool may have made, had moves that your library lacked. It is now there, as a game of its own. The file is kept in the “damaged” folder.',
  },
  copyHadNothing: {
    es: '{file}, una copia hecha quizá por un programa de sincronización, no tenía nada que faltase en tu biblioteca. Queda en la carpeta «damaged».',
    en: '{file}, a copy that a sync tool may have made, had nothing that your library lacks. It is kept in the “damaged” folder.',
  },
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
  tooLargeToExport: {
    es: 'Con sus imágenes, la partida ocupa más de 200 MB, demasiado para exportarla.',
    en: 'With its pictures the game is over 200 MB, too large to export.',
  },
  picturesLost: {
    es: 'En {file} {lost, plural, one {falta una imagen, o está dañada. En su lugar se muestra su descripción} other {faltan # imágenes, o están dañadas. En su lugar se muestran sus descripciones}}.',
    en: '{lost, plural, one {A picture of {file} is missing or damaged. Its description is} other {# pictures of {file} are missing or damaged. Their descriptions are}} shown instead.',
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

/** What to tell the player of a save that could not be read or shown. */
export function whyNotShown(path: string, error: unknown): Message {
  return error instanceof Refused ? error.reason : say('cannotShow', { file: basename(path) });
}
