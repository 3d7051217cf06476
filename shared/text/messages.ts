import { messages } from '../words/message';

export const say = messages({
  fileMissing: {
    es: 'No se encuentra el archivo {file}. Comprueba el nombre y la carpeta.',
    en: 'The file {file} cannot be found. Check its name and its folder.',
  },
  fileIsFolder: {
    es: '{file} es una carpeta. Elige uno de los archivos que contiene.',
    en: '{file} is a folder. Choose one of the files inside it.',
  },
  fileForbidden: {
    es: 'No hay permiso para leer {file}. Ciérralo si está abierto en otro programa, o cópialo a una carpeta tuya.',
    en: 'There is no permission to read {file}. Close it if another program has it open, or copy it to a folder of yours.',
  },
  fileUnreadable: {
    es: 'No se pudo leer {file} ({cause}).',
    en: '{file} could not be read ({cause}).',
  },
  fileTooLarge: {
    es: '{file} es demasiado grande: el máximo son {megabytes, number} MB.',
    en: '{file} is too large: the limit is {megabytes, number} MB.',
  },
  fileEmpty: { es: '{file} está vacío.', en: '{file} is empty.' },
  fileIsSpreadsheet: {
    es: '{file} es una hoja de cálculo. Guárdala como CSV (Archivo > Guardar como) y abre ese archivo.',
    en: '{file} is a spreadsheet. Save it as CSV (File > Save As) and open that file.',
  },
  fileNotText: {
    es: '{file} no es un archivo de texto. Guárdalo como texto sin formato o como CSV.',
    en: '{file} is not a text file. Save it as plain text or as CSV.',
  },
  atLine: { es: '{file}, línea {line}: {problem}', en: '{file}, line {line}: {problem}' },
  foundInstead: {
    es: 'dice «{found}», pero se esperaba {expected}.',
    en: 'found “{found}”, but expected {expected}.',
  },
  foundNothing: { es: 'falta {expected}.', en: 'found nothing, but expected {expected}.' },
  wholeNumber: { es: 'un número entero para {what}', en: 'a whole number for {what}' },
  numberWithoutSeparators: {
    es: 'un número entero sin separador de miles para {what}, como {plain}',
    en: 'a whole number with no thousands separator for {what}, such as {plain}',
  },
  numberWithoutDecimals: {
    es: 'un número sin decimales para {what}',
    en: 'a number with no decimals for {what}',
  },
  numberInRange: {
    es: 'un número entre {min} y {max} para {what}',
    en: 'a number from {min} to {max} for {what}',
  },
  oneFile: { es: 'Los archivos de {game} se abren de uno en uno.', en: '{game} files are opened one at a time.' },
});
