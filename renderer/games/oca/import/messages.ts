import { messages } from '#shared/words/message.ts';

export const say = messages({
  'recreo-pack': { es: 'Paquete de Recreo, con todo', en: 'Recreo pack, with everything' },
  xlsx: { es: 'Hoja de cálculo (.xlsx)', en: 'Spreadsheet (.xlsx)' },
  csv: { es: 'Texto con comas (.csv)', en: 'Comma-separated text (.csv)' },
  gift: { es: 'Para Moodle (.gift)', en: 'For Moodle (.gift)' },
  savedPack: {
    es: 'Guardado, con sus imágenes y sus respuestas. Para usarlo en otro ordenador, arrástralo a Recreo.',
    en: 'Saved, with its pictures and its answers. To use it on another computer, drag it onto Recreo.',
  },
  savedSheet: {
    es: 'Guardado. Si lo cambias en una hoja de cálculo, puedes importarlo de nuevo.',
    en: 'Saved. If you change it in a spreadsheet, you can import it again.',
  },
  savedGift: {
    es: 'Guardado. En Moodle, impórtalo en el banco de preguntas con el formato GIFT.',
    en: 'Saved. In Moodle, import it into the question bank in the GIFT format.',
  },

  several: { es: 'hay que marcar todas las correctas', en: 'every right option must be ticked' },
  number: {
    es: '{exactly, select, yes {un número exacto} other {un número, ± {margin}}}',
    en: '{exactly, select, yes {an exact number} other {a number, ± {margin}}}',
  },
  explanation: { es: 'Explicación:', en: 'Explanation:' },
  undescribed: { es: 'Imagen sin descripción', en: 'Picture with no description' },
});
