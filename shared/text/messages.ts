import { messages } from '#shared/words/message.ts';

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
  fileDamaged: {
    es: '{file} está dañado o protegido con contraseña. Ábrelo en su programa y guárdalo de nuevo.',
    en: '{file} is damaged, or protected by a password. Open it in its own program and save it again.',
  },
  fileOtherOffice: {
    es: '{file} es de un formato que Recreo no lee. Guárdalo como .xlsx, .ods, .docx o texto.',
    en: '{file} is in a format that Recreo does not read. Save it as .xlsx, .ods, .docx or text.',
  },
  fileInflates: {
    es: '{file} es demasiado grande: descomprimido pasa de {megabytes, number} MB, sin contar las imágenes.',
    en: '{file} is too large: unpacked, it is over {megabytes, number} MB, not counting pictures.',
  },
  notAPicture: {
    es: '{file} no es una imagen que Recreo lea. Guárdala como PNG, JPEG, GIF, WebP o TIFF.',
    en: '{file} is not a picture that Recreo reads. Save it as PNG, JPEG, GIF, WebP or TIFF.',
  },
  pictureDamaged: {
    es: '{file} está dañada o incompleta. Ábrela en otro programa y guárdala como PNG o JPEG.',
    en: '{file} is damaged or incomplete. Open it in another program and save it as PNG or JPEG.',
  },
  pictureTooLarge: {
    es: '{file} mide {width, number} × {height, number} píxeles, y el máximo son {megapixels, number} megapíxeles.',
    en: '{file} is {width, number} × {height, number} pixels, and the limit is {megapixels, number} megapixels.',
  },
  noSuchEncoding: {
    es: 'No existe la codificación «{encoding}». Prueba con utf-8, windows-1252, macintosh o cp850.',
    en: 'There is no encoding “{encoding}”. Try utf-8, windows-1252, macintosh or cp850.',
  },
  atLine: { es: '{file}, línea {line}: {problem}', en: '{file}, line {line}: {problem}' },
  atUnit: {
    es: '{file}, {unit, select, row {fila} paragraph {párrafo} other {elemento}} {line}: {problem}',
    en: '{file}, {unit, select, row {row} paragraph {paragraph} other {item}} {line}: {problem}',
  },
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
