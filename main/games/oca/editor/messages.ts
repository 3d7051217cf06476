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
});
