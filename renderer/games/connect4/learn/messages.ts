import { messages } from '#shared/words/message.ts';

export const say = messages({
  title: { es: 'Aprender Conecta 4', en: 'Learn Conecta 4' },
  puzzles: { es: 'Retos', en: 'Puzzles' },
  yourRating: { es: 'Tu puntuación', en: 'Your rating' },
  newcomer: {
    es: 'Sube con cada reto que aciertes a la primera.',
    en: 'It goes up with each puzzle that you get at the first try.',
  },
  solvedCount: {
    es: '{solved, plural, one {# reto resuelto} other {# retos resueltos}} de {total}',
    en: '{solved, plural, one {# puzzle} other {# puzzles}} solved of {total}',
  },
  firstLesson: { es: 'Empezar la primera lección', en: 'Start the first lesson' },
  solvePuzzles: { es: 'Resolver retos', en: 'Solve puzzles' },
  mistakes: { es: 'Mis errores', en: 'My mistakes' },
  analysisBoard: { es: 'Tablero de análisis', en: 'Analysis board' },
  ideas: { es: 'Lecciones y retos por tema', en: 'Lessons, and puzzles by theme' },
  lesson: { es: 'Lección', en: 'Lesson' },
  done: { es: 'Hecha', en: 'Done' },
  themeCount: { es: 'Retos {solved}/{total}', en: 'Puzzles {solved}/{total}' },

  dayTitle: { es: 'Reto del día', en: 'Daily puzzle' },
  lessonStep: { es: 'Lección, paso {step} de {steps}', en: 'Lesson, step {step} of {steps}' },
  searching: { es: 'Buscando en tus últimas partidas…', en: 'Looking through your latest games…' },
  noMistakes: { es: 'No hay errores que repasar', en: 'No mistakes to go over' },
  noMistakesText: {
    es: 'Aquí vuelven los retos que falles y las jugadas únicas que se te escapen en tus últimas partidas en el tablero clásico.',
    en: 'The puzzles that you fail come back here, and so do the moments in your latest games on the classic board when you missed the one good move.',
  },
  notOpened: { es: 'No se pudo abrir el reto', en: 'The puzzle could not be opened' },

  you: { es: 'Tú', en: 'You' },
  rival: { es: 'Rival', en: 'Rival' },
  playingAs: {
    es: 'Juegas con las {side, select, 0 {rojas} other {amarillas}}.',
    en: 'You play {side, select, 0 {red} other {yellow}}.',
  },
  winIn: {
    es: '{discs, plural, one {Gana con esta ficha.} other {Gana en # jugadas.}}',
    en: '{discs, plural, one {Win with this disc.} other {Win in # moves.}}',
  },
  win: { es: 'Encuentra la única jugada que gana.', en: 'Find the only move that wins.' },
  defend: { es: 'Encuentra la única defensa.', en: 'Find the only defence.' },
  greeting: { es: '{playingAs} {prompt}', en: '{playingAs} {prompt}' },
  guidedGreeting: {
    es: '{lesson} {playingAs} Suelta tu ficha en la columna {column}.',
    en: '{lesson} {playingAs} Drop your disc into column {column}.',
  },
  goOn: { es: '¡Bien! Sigue.', en: 'Good! Go on.' },
  hinted: { es: 'Pista: columna {column}.', en: 'Hint: column {column}.' },
  guided: { es: 'Suelta tu ficha en la columna {column}.', en: 'Drop your disc into column {column}.' },
  solution: { es: 'Ver la solución', en: 'Show the solution' },
  helpCosts: {
    es: 'Con pista o solución, el reto cuenta como fallado.',
    en: 'With a hint or the solution, the puzzle counts as failed.',
  },

  wrong: { es: 'Esa no es', en: 'That is not it' },
  rivalWins: { es: 'El rival gana en la columna {column}.', en: 'The rival wins in column {column}.' },
  underRival: {
    es: 'Tu ficha queda bajo la casilla del rival, que gana en la columna {column}.',
    en: 'Your disc lies under the rival’s cell, and they win in column {column}.',
  },
  rivalDoubles: {
    es: 'El rival juega en la columna {column} y crea dos amenazas. Solo puedes tapar una.',
    en: 'The rival plays column {column} and makes two threats. You can block only one.',
  },
  rivalForces: {
    es: 'El rival gana con una amenaza tras otra, en las columnas {columns}.',
    en: 'The rival wins with one threat after another, in columns {columns}.',
  },
  loss: {
    es: 'El rival responde{column, plural, =0 { bien} other { en la columna #}} y acaba ganando.',
    en: 'The rival replies{column, plural, =0 { well} other { in column #}}, and wins in the end.',
  },
  draw: {
    es: 'La victoria se escapa: el rival consigue el empate{column, plural, =0 {} other { con la columna #}}.',
    en: 'The win slips away: the rival gets a draw{column, plural, =0 {} other { with column #}}.',
  },
  slower: {
    es: 'Así también ganas, pero más tarde de lo que pide el reto.',
    en: 'That wins too, but later than the puzzle asks.',
  },
  open: { es: 'Hay una jugada más fuerte.', en: 'There is a stronger move.' },
  tryAgain: { es: 'Intentarlo otra vez', en: 'Try again' },

  solved: { es: '¡Resuelto!', en: 'Solved!' },
  finished: { es: '¡Lo encontraste!', en: 'You found it!' },
  shown: { es: 'La solución', en: 'The solution' },
  shownMoves: {
    es: '{count, plural, one {Columna} other {Columnas}} {columns}.',
    en: '{count, plural, one {Column} other {Columns}} {columns}.',
  },
  lessonDone: { es: '¡Lección terminada!', en: 'Lesson done!' },
  rightCell: { es: 'la jugada correcta', en: 'the right move' },
  trapCell: { es: 'bajo la casilla del rival', en: 'under the rival’s cell' },
  drawnThreats: { es: 'Amenazas: {threats}.', en: 'Threats: {threats}.' },
  drawnThreat: { es: '{player} en columna {column}, fila {row}', en: '{player} in column {column}, row {row}' },
  difficulty: {
    es: 'Dificultad del reto: {rating, number, ::group-off}',
    en: 'Puzzle rating: {rating, number, ::group-off}',
  },
  unrated: { es: 'Este intento no puntúa.', en: 'This try is not rated.' },
  nextPuzzle: { es: 'Siguiente reto', en: 'Next puzzle' },
  morePuzzles: { es: 'Más retos', en: 'More puzzles' },
  nextStep: { es: 'Continuar', en: 'Continue' },
  nextLesson: { es: 'Siguiente lección', en: 'Next lesson' },
  practise: { es: 'Practicar este tema', en: 'Practise this theme' },
  analyse: { es: 'Analizar', en: 'Analyse' },
});

export const sayTheme = messages({
  'win-at-once': { es: 'Ganar en una', en: 'Win at once' },
  block: { es: 'Bloqueo', en: 'Block' },
  'under-the-threat': { es: 'Bajo la casilla del rival', en: 'Under the rival’s cell' },
  'double-threat': { es: 'Doble amenaza', en: 'Double threat' },
  'stacked-threats': { es: 'Amenazas apiladas', en: 'Stacked threats' },
  'stop-double-threat': { es: 'Evitar la doble amenaza', en: 'Stop a double threat' },
  'forcing-sequence': { es: 'Jugadas forzadas', en: 'Forcing moves' },
  'only-defence': { es: 'La única defensa', en: 'The only defence' },
  'quiet-move': { es: 'Jugada tranquila', en: 'Quiet move' },
  'odd-even': { es: 'Filas pares e impares', en: 'Odd and even rows' },
});

/** Each idea in a sentence, said of the board once its puzzle is over. */
export const sayIdea = messages({
  'win-at-once': { es: 'Tenías tres en línea y un hueco libre.', en: 'You had three in a line, and a free cell.' },
  block: {
    es: 'El rival tenía tres en línea, y había que tapar el hueco.',
    en: 'The rival had three in a line, and the gap had to be filled.',
  },
  'under-the-threat': {
    es: 'Una ficha en una columna tachada le abre al rival la casilla en la que gana.',
    en: 'A disc in a column marked with a cross opens the cell in which the rival wins.',
  },
  'double-threat': {
    es: 'Una ficha crea dos amenazas, y el rival solo puede tapar una.',
    en: 'One disc makes two threats, and the rival can block only one.',
  },
  'stacked-threats': {
    es: 'Si el rival tapa la amenaza de abajo, te abre la de arriba.',
    en: 'By blocking the lower threat, the rival opens the upper one.',
  },
  'stop-double-threat': {
    es: 'El rival estaba a una ficha de tener dos amenazas.',
    en: 'The rival was one disc away from two threats.',
  },
  'forcing-sequence': {
    es: 'Cada amenaza obliga al rival a tapar, hasta que llegan dos a la vez.',
    en: 'Each threat makes the rival block, until two come at once.',
  },
  'only-defence': {
    es: 'Con cualquier otra jugada, el ataque del rival acaba ganando.',
    en: 'After any other move, the rival’s attack wins in the end.',
  },
  'quiet-move': {
    es: 'La victoria pasa por una jugada que no amenaza nada todavía.',
    en: 'The way to win has a move in it that threatens nothing yet.',
  },
  'odd-even': {
    es: 'Tu amenaza está en una de tus filas: al llenarse el tablero, el rival tiene que jugar debajo.',
    en: 'Your threat is on one of your rows: as the board fills, the rival has to play under it.',
  },
});

/** What each lesson opens with, beside a board that has the idea drawn. */
export const sayLesson = messages({
  'win-at-once': {
    es: 'Antes de jugar, mira si ya puedes ganar. Busca tres fichas tuyas en fila, en columna o en diagonal, y un hueco al que llegue la cuarta.',
    en: 'Before you move, see whether you can win now. Look for three of your discs in a row, a column or a diagonal, and a cell that the fourth can reach.',
  },
  block: {
    es: 'Una amenaza es un hueco en el que alguien haría cuatro en raya. Si no puedes ganar ya, busca las del rival y tápalas.',
    en: 'A threat is a free cell in which someone would make four. If you cannot win now, look for the rival’s threats, and block them.',
  },
  'under-the-threat': {
    es: 'Tu ficha sirve de escalón para la siguiente. Mira la casilla de encima: si el rival gana en ella, juega en otra columna.',
    en: 'Your disc is a step for the next one. Look at the cell above it: if the rival wins there, play another column.',
  },
  'double-threat': {
    es: 'Una amenaza se tapa; dos a la vez, no. Busca la ficha que deja dos huecos ganadores.',
    en: 'One threat can be blocked; two at once cannot. Look for the disc that leaves two winning cells.',
  },
  'stacked-threats': {
    es: 'Dos amenazas, una encima de otra, también ganan. El rival tapa la de abajo, y tú juegas en la de arriba.',
    en: 'Two threats, one on top of the other, win too. The rival blocks the lower one, and you play the upper one.',
  },
  'stop-double-threat': {
    es: 'Cuando el rival ya tiene dos amenazas, es tarde. Pregúntate qué haría si jugase otra vez, y adelántate.',
    en: 'Once the rival has two threats, it is too late. Ask what they would do if they moved again, and get there first.',
  },
  'forcing-sequence': {
    es: 'Si amenazas, sabes dónde jugará el rival. Encadena amenazas, y usa sus fichas de escalón hasta tener dos a la vez.',
    en: 'When you threaten, you know where the rival will play. Chain your threats, and use their discs as steps until you have two at once.',
  },
  'only-defence': {
    es: 'El rival también encadena amenazas. Sigue su ataque ficha a ficha, y busca la jugada que lo rompe antes de que empiece.',
    en: 'The rival chains threats too. Follow their attack disc by disc, and find the move that breaks it before it starts.',
  },
  'quiet-move': {
    es: 'No siempre gana la amenaza más rápida. Una jugada tranquila prepara un ataque que el rival ve venir y no puede parar.',
    en: 'The quickest threat does not always win. A quiet move prepares an attack that the rival sees coming and cannot stop.',
  },
  'odd-even': {
    es: 'Al llenarse el tablero, las filas impares son de quien empezó, las rojas, y las pares de las amarillas. Ten una amenaza en una fila tuya y espera: el rival se quedará sin jugadas.',
    en: 'As the board fills, the odd rows fall to red, who started, and the even rows to yellow. Keep a threat on a row of yours, and wait: the rival will run out of moves.',
  },
});
