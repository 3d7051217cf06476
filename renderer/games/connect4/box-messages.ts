import { messages } from '#shared/words/message.ts';

export const say = messages({
  tagline: { es: 'Pon cuatro en raya antes que tu rival.', en: 'Line up four before your rival does.' },
});
