import { messages } from '#shared/words/message.ts';

export const say = messages({
  print: { es: 'Imprimir', en: 'Print' },
  savePdf: { es: 'Guardar PDF', en: 'Save as PDF' },
  pdfSaved: { es: 'PDF guardado.', en: 'PDF saved.' },
  sent: { es: 'Enviado a la impresora.', en: 'Sent to the printer.' },
  preview: { es: 'Vista previa', en: 'Preview' },
  pages: { es: 'Qué imprimir', en: 'What to print' },
  everything: { es: 'Todo', en: 'Everything' },
  paper: { es: 'Papel', en: 'Paper' },
  A4: { es: 'A4', en: 'A4' },
  Letter: { es: 'Carta', en: 'Letter' },
  name: { es: 'Nombre', en: 'Name' },
  date: { es: 'Fecha', en: 'Date' },
});
