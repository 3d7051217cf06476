import { messages } from '#shared/words/message.ts';

/** Our own crops. The Spanish is what `assets/granjeros/cultivos.txt` calls each. */
export const sayCrop = messages({
  lettuce: { es: 'Lechuga', en: 'Lettuce' },
  potato: { es: 'Papa', en: 'Potato' },
  wheat: { es: 'Trigo', en: 'Wheat' },
  corn: { es: 'Maíz', en: 'Corn' },
  tomato: { es: 'Tomate', en: 'Tomato' },
  grape: { es: 'Uva', en: 'Grape' },
});
