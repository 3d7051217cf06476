import { messages } from '#shared/words/message.ts';

export const say = messages({
  packs: { es: 'Paquetes de preguntas', en: 'Question packs' },
  pack: { es: 'Paquete', en: 'Pack' },
  preview: { es: 'Preguntas del paquete', en: 'The pack’s questions' },
  summary: {
    es: '{questions, plural, one {# pregunta} other {# preguntas}}: {easy, plural, one {# fácil} other {# fáciles}} y {options} con opciones. Las respuestas están ocultas, para no arruinar el juego.',
    en: '{questions, plural, one {# question} other {# questions}}: {easy, plural, other {# easy}} and {options} with options. Answers are hidden, so as not to spoil the game.',
  },
  counts: {
    es: '{answers, plural, one {# respuesta válida} other {# respuestas válidas}}{wrong, plural, =0 {} one { y # falsa} other { y # falsas}}',
    en: '{answers, plural, one {# right answer} other {# right answers}}{wrong, plural, =0 {} other { and # wrong}}',
  },
  import: { es: 'Importar…', en: 'Import…' },
  importedHere: { es: 'Se ha importado el paquete.', en: 'The pack has been imported.' },
  imported: {
    es: 'Se ha importado «{name}». Está entre los temas de La Oca.',
    en: '“{name}” has been imported. It is among La Oca’s themes.',
  },
  forgive: { es: 'Perdonar las faltas', en: 'Forgive slips' },
  forgiveHint: {
    es: '«Berde» vale por «verde». Si no, decide la mesa.',
    en: '“Elefant” counts for “elephant”. Otherwise the table decides.',
  },
  xlsx: { es: 'Hoja de cálculo (.xlsx)', en: 'Spreadsheet (.xlsx)' },
  csv: { es: 'Texto con comas (.csv)', en: 'Comma-separated text (.csv)' },
  export: { es: 'Exportar…', en: 'Export…' },
  editCopy: { es: 'Editar una copia…', en: 'Edit a copy…' },
  saveTemplate: { es: 'Guardar una plantilla…', en: 'Save a template…' },
  savedCopy: {
    es: 'Guardado. Ábrelo en una hoja de cálculo e impórtalo cuando esté listo.',
    en: 'Saved. Open it in a spreadsheet, and import it when it is ready.',
  },
  rename: { es: 'Cambiar el nombre', en: 'Rename' },
  name: { es: 'Nombre', en: 'Name' },
  needsName: { es: 'Escribe un nombre para el paquete.', en: 'Type a name for the pack.' },
  remove: { es: 'Quitar', en: 'Remove' },
  removeTitle: { es: '¿Quitar «{name}»?', en: 'Remove “{name}”?' },
  removeText: {
    es: 'Se quita para todos los jugadores. Las partidas guardadas conservan sus preguntas, y tu archivo original no se toca.',
    en: 'It is removed for every player. Saved games keep their questions, and your original file is left alone.',
  },
  removed: { es: 'Se ha quitado «{name}».', en: '“{name}” has been removed.' },
  usePack: { es: 'Usar este paquete', en: 'Use this pack' },
});
