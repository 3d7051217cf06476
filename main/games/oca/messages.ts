import { messages } from '#shared/words/message.ts';

export const say = messages({
  othersAnswers: {
    es: 'Una partida exportada lleva todas las respuestas de su paquete, y este es de otra persona, con contraseña.',
    en: 'An exported game holds all the answers of its pack, and this pack belongs to another player, who has a password.',
  },
  gameCommand: {
    es: 'herramientas para quien escribe preguntas de La Oca',
    en: 'tools for authors of La Oca’s question packs',
  },
  judgeCommand: {
    es: 'lee líneas «clave<TAB>respuesta», con la pregunta como tercera columna si se quiere, y contesta yes o no a cada una',
    en: 'read “key<TAB>typed” lines, with the question as an optional third column, and answer yes or no to each',
  },
  strictHelp: {
    es: 'juzga como el paquete de un docente: yes, close (casi) o no',
    en: 'judge as a teacher’s pack does: yes, close or no',
  },
  needsTab: {
    es: 'se esperaba la clave, un tabulador y la respuesta escrita.',
    en: 'expected the key, a tab and the typed answer.',
  },
  badBoard: {
    es: 'La Oca no tiene el tablero «{found}». Los tableros son {boards}.',
    en: 'La Oca has no board “{found}”. The boards are {boards}.',
  },
  noSuchPack: {
    es: 'Ese paquete de preguntas ya no está en la biblioteca. Elige otro tema.',
    en: 'That question pack is no longer in the library. Choose another theme.',
  },
  noPartner: {
    es: 'Falta {partner}, que debe estar en la misma carpeta que {file}.',
    en: '{partner} is missing: it must be in the same folder as {file}.',
  },
  oneOrTwoFiles: {
    es: 'Un paquete de preguntas es un solo archivo, o dos de texto: uno de preguntas y otro de respuestas. Ábrelos de uno en uno.',
    en: 'A question pack is one file, or two text files: one of questions and one of answers. Open one pack at a time.',
  },
  noEasyQuestions: {
    es: 'Este paquete no marca ninguna pregunta como fácil, así que se juega con todas.',
    en: 'This pack marks no question as easy, so all of them are in play.',
  },
  typedOnly: {
    es: 'Este paquete no tiene opciones incorrectas, así que las respuestas se escriben.',
    en: 'This pack has no wrong options, so answers are typed.',
  },
  noSuchImport: {
    es: 'Esta vista previa ya se ha cerrado. Abre el archivo otra vez.',
    en: 'This preview has been closed. Open the file again.',
  },
  pastedText: { es: 'El texto pegado', en: 'The pasted text' },
  unfinishedSkipped: {
    es: '{count, plural, one {Falta # pregunta, que está} other {Faltan # preguntas, que están}} sin terminar.',
    en: '{count, plural, one {# question is} other {# questions are}} unfinished, and left out.',
  },
  picturesLost: {
    es: '{count, plural, one {Falta # imagen, que ya no está} other {Faltan # imágenes, que ya no están}} en la carpeta de datos.',
    en: '{count, plural, one {# picture is} other {# pictures are}} no longer in the data folder, and left out.',
  },
  tooManyToOpen: {
    es: 'Recreo no abre archivos con más de {most, number} imágenes: reparte el paquete en varios.',
    en: 'Recreo opens no file with more than {most, number} pictures: split the pack into several.',
  },
  tooLargeToOpen: {
    es: 'El archivo pasa de {megabytes, number} MB, así que Recreo no podrá importarlo. Reparte sus preguntas en varios paquetes.',
    en: 'The file is over {megabytes, number} MB, so Recreo cannot import it. Split its questions over several packs.',
  },
  sheetName: { es: 'Preguntas', en: 'Questions' },
  pickPack: { es: 'Importar preguntas', en: 'Import questions' },
  templateName: { es: 'Mis preguntas', en: 'My questions' },
});
