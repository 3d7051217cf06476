import { messages } from '#shared/words/message.ts';

/** The keys whose names differ between keyboards. */
export const sayKey = messages({
  space: { es: 'Espacio', en: 'Space' },
  enter: { es: 'Intro', en: 'Enter' },
  shift: { es: 'Mayús', en: 'Shift' },
  arrows: { es: 'Flechas', en: 'Arrows' },
});
