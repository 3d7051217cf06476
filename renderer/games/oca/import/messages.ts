import { messages } from '#shared/words/message.ts';

export const say = messages({
  title: { es: 'Importar preguntas', en: 'Import questions' },
  settings: { es: 'El paquete y cómo se lee', en: 'The pack, and how it is read' },
  result: { es: 'Lo que se importa', en: 'What is imported' },
  summary: {
    es: '{questions, plural, =0 {Ninguna pregunta} one {# pregunta} other {# preguntas}} en {file}{leftOut, plural, =0 {} one {; # se queda fuera} other {; # se quedan fuera}}',
    en: '{questions, plural, =0 {No questions} one {# question} other {# questions}} in {file}{leftOut, plural, =0 {} other {; # left out}}',
  },
  chooseFirst: { es: 'Elige cómo se lee {file}', en: 'Choose how {file} is read' },
  questions: { es: 'Preguntas', en: 'Questions' },
  leftOut: { es: 'Se queda fuera', en: 'Left out' },
  notes: { es: '{count, plural, one {# aviso} other {# avisos}}', en: '{count, plural, one {# note} other {# notes}}' },
  right: { es: 'Correcta:', en: 'Right:' },
  wrong: { es: 'Incorrecta:', en: 'Wrong:' },
  easy: { es: 'fácil', en: 'easy' },
  hard: { es: 'difícil', en: 'hard' },
  inOrder: { es: 'en este orden', en: 'in this order' },
  exactSpelling: { es: 'ortografía exacta', en: 'exact spelling' },

  earlier: { es: 'Ya tienes «{name}»', en: 'You already have “{name}”' },
  replace: { es: 'Sustituirlo', en: 'Replace it' },
  keepBoth: { es: 'Guardar los dos', en: 'Keep both' },
  importOnly: { es: 'Solo importar', en: 'Just import' },
  import: { es: 'Importar', en: 'Import' },
  play: { es: 'Importar y jugar', en: 'Import and play' },

  howRead: { es: 'Cómo se lee', en: 'How it is read' },
  sheet: { es: 'Hoja', en: 'Sheet' },
  separator: { es: 'Separador', en: 'Separator' },
  separatorName: {
    es: '{name, select, tab {Tabulador} semicolon {Punto y coma} comma {Coma} bar {Barra ( | )} dash {Guion ( - )} colon {Dos puntos} equals {Igual ( = )} other {{name}}}',
    en: '{name, select, tab {Tab} semicolon {Semicolon} comma {Comma} bar {Bar ( | )} dash {Dash ( - )} colon {Colon} equals {Equals ( = )} other {{name}}}',
  },
  noSeparator: { es: 'Ninguno: no es una tabla', en: 'None: it is not a table' },
  encoding: { es: 'Codificación', en: 'Encoding' },
  automatic: { es: 'Automática', en: 'Automatic' },
  header: { es: 'Cabecera', en: 'Header' },
  noHeader: { es: 'No tiene', en: 'None' },
  headerRow: { es: 'Fila {line}: {text}', en: 'Row {line}: {text}' },
  markup: { es: 'Convertir el HTML en texto', en: 'Turn HTML into plain text' },
  columns: { es: 'Qué es cada columna', en: 'What each column is' },
  column: { es: 'Columna {name}', en: 'Column {name}' },
});

export const sayRole = messages({
  question: { es: 'La pregunta', en: 'The question' },
  answer: { es: 'La respuesta correcta', en: 'The right answer' },
  wrong: { es: 'Una respuesta incorrecta', en: 'A wrong answer' },
  option: { es: 'Una de las opciones', en: 'One of the options' },
  letter: { es: 'Letra de la correcta', en: 'Right option’s letter' },
  number: { es: 'N.º de la correcta, desde 1', en: 'Right option’s no., from 1' },
  index: { es: 'N.º de la correcta, desde 0', en: 'Right option’s no., from 0' },
  difficulty: { es: 'La dificultad', en: 'The difficulty' },
  exact: { es: 'Si pide ortografía exacta', en: 'Whether spelling is exact' },
  kind: { es: 'El tipo de pregunta', en: 'The kind of question' },
  ignore: { es: 'Nada: se ignora', en: 'Nothing: it is ignored' },
});
