import { messages } from '#shared/words/message.ts';

export const say = messages({
  aim: {
    es: 'Gana quien llega antes a la meta. Por el camino, las ocas hacen preguntas. Juegan de una a cuatro personas o máquinas.',
    en: 'The first to the goal wins. On the way, the geese ask questions. One to four people or computers play.',
  },
  opening: {
    es: 'Todos tiran un dado de seis caras y empieza quien saque más. Los que empatan vuelven a tirar.',
    en: 'Everyone rolls a six-sided die, and the highest starts. Those who tie roll again.',
  },
  moving: {
    es: 'En tu turno, tira y avanza. Ganas en cuanto llegas a la última casilla o la pasas.',
    en: 'On your turn, roll and advance. You win as soon as you reach or pass the last square.',
  },
  goose: {
    es: 'Si caes en una oca, elige un número del 1 al 24 y responde a la pregunta que esconde. Ningún número se repite hasta que salen todos.',
    en: 'If you land on a goose, pick a number from 1 to 24 and answer the question behind it. No number comes back until all have been used.',
  },
  verdict: {
    es: 'Si aciertas, te quedas. Si fallas, retrocedes 3 casillas (o 2, si lo elegiste), y al retroceder nunca hay pregunta.',
    en: 'Get it right, and you stay. Get it wrong, and you go back 3 squares (or 2, if you chose that). Going back never brings a question.',
  },
  alone: {
    es: 'En solitario, intenta llegar en el menor número de turnos: se guarda tu récord en cada tablero. No se puede deshacer.',
    en: 'Alone, try to get there in the fewest turns: your best on each board is kept. There is no undo.',
  },
  judgingTitle: { es: 'Respuestas escritas', en: 'Typed answers' },
  judging: {
    es: 'No importan las mayúsculas, las tildes, la puntuación, los espacios ni el artículo inicial, y se puede responder con una frase: «en Madrid», «8 patas».',
    en: 'Capitals, accents, punctuation, spaces and a leading article do not matter, and an answer may be a phrase: “in Madrid”, “8 legs”.',
  },
  numbers: {
    es: 'De un número cuenta su valor: «0,5» es «1/2». La unidad se puede omitir, pero no cambiar, y los símbolos cuentan.',
    en: 'A number counts by its value: “0.5” is “1/2”. A unit may be left off, but not changed, and symbols count.',
  },
  slips: {
    es: 'Una errata, una falta que suena igual, un plural o medio nombre son un «casi», y decide la mesa. Con las preguntas incluidas, las dos primeras se perdonan sin preguntar; con las tuyas, solo si lo activas.',
    en: 'A typo, a spelling that sounds the same, a plural or half a name is “close”, and the table decides. The built-in questions forgive the first two by themselves; yours do only if you say so.',
  },
  overruling: {
    es: 'La mesa puede dar por buena o por mala cualquier respuesta. Si da una por buena, esa partida no cuenta para los récords.',
    en: 'The table can count any answer as right or as wrong. If it counts one as right, that game sets no record.',
  },
  ownFile: {
    es: 'Si ya tienes un archivo, arrástralo a esta ventana: una hoja de cálculo, una lista en Word, una plantilla de Kahoot, Blooket, Quizizz o Gimkit, o una exportación de Moodle, Anki o Quizlet. Si empiezas de cero:',
    en: 'If you already have a file, drag it onto this window: a spreadsheet, a list in Word, a Kahoot, Blooket, Quizizz or Gimkit template, or an export from Moodle, Anki or Quizlet. To start from nothing:',
  },
  packTitle: { es: 'Tus propias preguntas, en cinco minutos', en: 'Your own questions, in five minutes' },
  packTemplate: {
    es: 'Guarda la plantilla con el botón de abajo y ábrela en Excel, LibreOffice o Google Sheets.',
    en: 'Save the template with the button below, and open it in Excel, LibreOffice or Google Sheets.',
  },
  packWrite: {
    es: 'Escribe una pregunta por fila, con su respuesta al lado. Si valen varias, sepáralas con |. Las opciones incorrectas y la dificultad («fácil» o «difícil») pueden quedar en blanco, y no hace falta llegar a 24 preguntas.',
    en: 'Write one question per row, with its answer beside it. If several are right, separate them with |. Wrong options and the difficulty (“easy” or “hard”) are optional, and fewer than 24 questions will do.',
  },
  packImport: {
    es: 'Guárdala y arrástrala a esta ventana, o impórtala en Nueva partida > Paquetes de preguntas. Antes de jugar verás cada pregunta con su respuesta. Con «En orden», cada número es esa fila de tu lista.',
    en: 'Save it and drag it onto this window, or import it under New game > Question packs. You see every question with its answer before you play. With “In order”, each number is that row of your list.',
  },
  textFiles: {
    es: 'También sirven dos archivos de texto, PREGUNTAS_tema.txt y RESPUESTAS_tema.txt, con cada respuesta en la misma línea que su pregunta.',
    en: 'Two text files also work, QUESTIONS_topic.txt and ANSWERS_topic.txt, with each answer on the same line as its question.',
  },
  authorship: {
    es: 'Las preguntas incluidas las escribió un modelo de lenguaje, y un modelo las comprobó en una segunda pasada. Para cambiarlas, usa «Editar una copia» en Paquetes de preguntas.',
    en: 'The questions that come with the game are model-written, and were checked by a second model pass. To change them, use “Edit a copy” under Question packs.',
  },
});
