import { messages } from '#shared/words/message.ts';

export const say = messages({
  tagline: { es: 'Apaga números hasta que todo cuadre.', en: 'Switch numbers off until it all adds up.' },
});
