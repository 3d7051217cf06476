import { messages } from '#shared/words/message.ts';

/** The key for each button: a letter of its name, so it changes with the language. */
export const sayLetter = messages({
  sowAll: { es: 'S', en: 'S' },
  waterAll: { es: 'R', en: 'W' },
  harvestAll: { es: 'C', en: 'H' },
  shipAll: { es: 'E', en: 'A' },
  shipping: { es: 'A', en: 'T' },
  shop: { es: 'M', en: 'U' },
  endTurn: { es: 'T', en: 'E' },
  pictures: { es: 'I', en: 'P' },
});

export const say = messages({
  move: { es: 'Moverse por las parcelas', en: 'Move over the plots' },
  tend: {
    es: 'Sembrar, regar o cosechar la parcela, según lo que necesite',
    en: 'Sow, water or harvest the plot, whichever it needs',
  },
  seed: { es: 'Elegir una semilla', en: 'Choose a seed' },
  field: { es: 'Cambiar de terreno', en: 'Go to another field' },
  zoom: { es: 'Acercar o alejar un terreno grande', en: 'Zoom in or out of a large field' },
  pageUp: { es: 'Re Pág', en: 'Page Up' },
  pageDown: { es: 'Av Pág', en: 'Page Down' },
});
