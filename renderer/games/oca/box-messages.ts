import { messages } from '#shared/words/message.ts';

export const say = messages({
  tagline: { es: 'Una carrera en la que las ocas preguntan.', en: 'A race in which the geese ask questions.' },
});
