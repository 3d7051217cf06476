import { messages } from '#shared/words/message.ts';

export const say = messages({
  moreActions: { es: 'Más acciones', en: 'More actions' },
  close: { es: 'Cerrar', en: 'Close' },
  cancel: { es: 'Cancelar', en: 'Cancel' },
  less: { es: '{label}: menos', en: '{label}: fewer' },
  more: { es: '{label}: más', en: '{label}: more' },
  working: { es: 'Un momento…', en: 'One moment…' },
});

/** The keys whose names differ between keyboards. */
export const sayKey = messages({
  space: { es: 'Espacio', en: 'Space' },
  enter: { es: 'Intro', en: 'Enter' },
  shift: { es: 'Mayús', en: 'Shift' },
  arrows: { es: 'Flechas', en: 'Arrows' },
});
