import { messages } from '#shared/words/message.ts';

export const say = messages({
  moreActions: { es: 'Más acciones', en: 'More actions' },
  close: { es: 'Cerrar', en: 'Close' },
  cancel: { es: 'Cancelar', en: 'Cancel' },
  less: { es: '{label}: menos', en: '{label}: fewer' },
  more: { es: '{label}: más', en: '{label}: more' },
  working: { es: 'Un momento…', en: 'One moment…' },

  language: { es: 'Idioma', en: 'Language' },
  system: { es: 'Del sistema', en: 'System' },
  theme: { es: 'Aspecto', en: 'Appearance' },
  light: { es: 'Claro', en: 'Light' },
  dark: { es: 'Oscuro', en: 'Dark' },
  contrast: { es: 'Alto contraste', en: 'High contrast' },
  motion: { es: 'Animaciones', en: 'Motion' },
  full: { es: 'Todas', en: 'Full' },
  reduced: { es: 'Reducidas', en: 'Reduced' },
  volume: { es: 'Volumen', en: 'Volume' },
  muted: { es: 'Silencio', en: 'Mute' },
});

/** The keys whose names differ between keyboards. */
export const sayKey = messages({
  space: { es: 'Espacio', en: 'Space' },
  enter: { es: 'Intro', en: 'Enter' },
  shift: { es: 'Mayús', en: 'Shift' },
  arrows: { es: 'Flechas', en: 'Arrows' },
});
