import { messages, type Message } from '#shared/words/message.ts';
import { errorCode } from './durable';

export const say = messages({
  diskFull: { es: 'el disco está lleno', en: 'the disk is full' },
  readOnly: { es: 'no hay permiso para usar la carpeta', en: 'the folder is read-only or off limits' },
  systemError: { es: 'el sistema dio el error {code}', en: 'the system gave the error {code}' },
  cannotSave: {
    es: 'No se puede guardar: {cause}. Puedes seguir jugando; Recreo guardará en cuanto pueda.',
    en: 'Cannot save: {cause}. You can play on; Recreo will save as soon as it can.',
  },
  cannotRead: { es: 'No se puede leer {file}: {cause}.', en: 'Cannot read {file}: {cause}.' },
  diskRefused: { es: 'No se ha podido hacer: {cause}.', en: 'That could not be done: {cause}.' },
  newer: {
    es: '{file} es de una versión más nueva de Recreo. No se ha tocado; actualiza Recreo para abrirlo.',
    en: '{file} is from a newer version of Recreo. It was left untouched; update Recreo to open it.',
  },
  recovered: {
    es: '{file} estaba dañado, así que se usa la última copia buena. El original queda en la carpeta «damaged».',
    en: '{file} was damaged, so the last good copy is in use. The original is kept in the “damaged” folder.',
  },
  writtenElsewhere: {
    es: 'Otro programa ha cambiado {file} mientras jugabas. Su versión queda en la carpeta «damaged», y puedes abrirla desde allí.',
    en: 'Another program changed {file} while you played. Its version is kept in the “damaged” folder, and can be opened from there.',
  },
  takenOver: {
    es: 'Otro programa ha abierto esta partida mientras este estaba detenido, y ahora es suya. Lo que juegues aquí se guarda aparte, como {file}, en la carpeta «damaged».',
    en: 'Another program opened this game while this one was stopped, and now has it. What you play here is saved apart, as {file}, in the “damaged” folder.',
  },
  unusedCopy: {
    es: '{copy} parece una copia de {file} hecha por un programa de sincronización, y Recreo no la usa. Si es la buena, cierra Recreo y ponla en su lugar; si no, bórrala. Está en Ayuda › Carpeta de datos.',
    en: '{copy} looks like a sync tool’s copy of {file}, and Recreo does not use it. If it is the right one, close Recreo and put it in that file’s place; if not, delete it. It is under Help › Data folder.',
  },
  beyondRepair: {
    es: '{file} está dañado y no tiene una copia buena. Queda guardado en la carpeta «damaged».',
    en: '{file} is damaged and has no good copy. It is kept in the “damaged” folder.',
  },
});

/** Why the disk said no, as the end of a sentence. */
export function causeOf(error: unknown): Message {
  const code = errorCode(error) ?? String(error);
  if (['ENOSPC', 'EDQUOT', 'EFBIG'].includes(code)) {
    return say('diskFull');
  }
  return ['EROFS', 'EACCES', 'EPERM'].includes(code) ? say('readOnly') : say('systemError', { code });
}
