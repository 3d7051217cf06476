import { messages } from '#shared/words/message.ts';

export const say = messages({
  locked: {
    es: 'Solo quien creó «{name}» puede ver sus respuestas o cambiarlo. Si es tuyo, entra con tu jugador y tu contraseña.',
    en: 'Only the author of “{name}” can see its answers or change it. If it is yours, sign in with your password.',
  },
  nothingPlayable: {
    es: '«{name}» todavía no tiene ninguna pregunta terminada. Termina alguna en el editor, o elige otro paquete.',
    en: '“{name}” has no finished question yet. Finish one in the editor, or choose another pack.',
  },
  changedElsewhere: {
    es: 'Este paquete ha cambiado desde que lo abriste en el editor.',
    en: 'This pack has changed since you opened it in the editor.',
  },
  tooMany: { es: 'En un paquete caben {most, number} preguntas.', en: 'A pack holds up to {most, number} questions.' },
  copyOf: { es: '{name} (copia)', en: '{name} (copy)' },
  pickPicture: { es: 'Elegir una imagen', en: 'Choose a picture' },
});
