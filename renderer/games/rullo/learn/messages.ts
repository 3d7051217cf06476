import { messages } from '#shared/words/message.ts';

export const say = messages({
  title: { es: 'Aprender Rullo', en: 'Learn Rullo' },
  nextStep: { es: 'Tu siguiente paso', en: 'Your next step' },
  techniques: { es: 'Lecciones y escalera', en: 'Lessons and ladder' },
  climbed: {
    es: '{lessons} de {allLessons} lecciones · {rungs} de {allRungs} peldaños',
    en: '{lessons} of {allLessons} lessons · {rungs} of {allRungs} rungs',
  },
  allDone: {
    es: '¡Has subido toda la escalera! Ya conoces todo lo que pide un tablero experto.',
    en: 'You have climbed the whole ladder! You know all that an expert puzzle asks for.',
  },
  lessonOf: { es: 'Lección: {name}', en: 'Lesson: {name}' },
  rung: { es: 'Peldaño {number}', en: 'Rung {number}' },
  rungOf: { es: 'Peldaño {number}: {name}', en: 'Rung {number}: {name}' },
  rungsOf: { es: 'Peldaños de {name}', en: 'Rungs of {name}' },
  lesson: { es: 'Lección', en: 'Lesson' },
  lessonDone: { es: 'Lección hecha', en: 'Lesson done' },
  lessonDoneOf: { es: 'Lección hecha: {name}', en: 'Lesson done: {name}' },
  rungDone: { es: 'Peldaño {number}, hecho', en: 'Rung {number}, done' },
  next: { es: 'Siguiente peldaño', en: 'Next rung' },
  nextLesson: { es: 'Siguiente lección', en: 'Next lesson' },
  learnt: { es: 'Ya conoces «{name}».', en: 'Now you know “{name}”.' },
  howToSwitch: { es: 'Clic, o flechas y Espacio.', en: 'Click, or arrows and Space.' },
  howToLock: { es: 'Clic derecho, o flechas e Intro.', en: 'Right click, or arrows and Enter.' },
});

/** What each lesson teaches. */
export const sayIdea = messages({
  tooBig: {
    es: 'Lo que quede encendido en cada línea debe sumar el objetivo de sus extremos. Un número mayor que ese objetivo no cabe de ninguna manera: apágalo.',
    en: 'What stays on in each line must add up to the target at its ends. A number greater than that target can never fit, so switch it off.',
  },
  noRoom: {
    es: 'Los números de una línea terminada son seguros: bloquéalos con un clic en su roseta, o con L. En las líneas que la cruzan dejan menos sitio, y lo que ya no cabe se apaga.',
    en: 'The numbers of a finished line are certain: lock them with a click on its rosette, or with L. They leave less room in the lines that cross it, and what no longer fits goes.',
  },
  essential: {
    es: 'Bajo cada objetivo pone cuánto falta por quitar. Un número mayor que eso no puede irse, porque los demás no llegarían: bloquéalo, y mira qué deja de caber.',
    en: 'Under each target is how much is left to remove. A number greater than that cannot go, as the others would fall short: lock it, and see what no longer fits.',
  },
  loneOdd: {
    es: 'Los pares solo suman pares. Si en una línea queda un solo impar por decidir, se queda cuando falta una cantidad impar, y se apaga cuando es par.',
    en: 'Even numbers only make even sums. If a line has just one odd number open, it stays when what is needed is odd, and goes when that is even.',
  },
  noSum: {
    es: 'Con cuatro números o menos por decidir, hay pocas formas de sumar lo que falta. Repásalas: el número que no sale en ninguna se apaga.',
    en: 'With four numbers or fewer open, there are few ways to make what is needed. Go through them: a number that is in none goes.',
  },
  everySum: {
    es: 'A veces hay varias formas de sumar lo que falta, y no sabes cuál es la buena. Un número que sale en todas se queda igualmente: bloquéalo.',
    en: 'Sometimes there are several ways to make what is needed, and you cannot tell which is right. A number that is in all of them stays either way: lock it.',
  },
  excess: {
    es: 'Con cinco o seis números por decidir, suele ser más fácil sumar lo que hay que quitar. El que sale en todas las formas de quitarlo se apaga; el que no sale en ninguna se queda.',
    en: 'With five or six numbers open, it is often easier to add up what must be removed. A number in every way to remove it goes; one that is in none stays.',
  },
  biggestFirst: {
    es: 'Con siete u ocho números es fácil saltarse una suma. Supón que quitas el mayor, y mira si los demás completan lo que sobra. Luego déjalo, y prueba con el siguiente.',
    en: 'With seven or eight numbers it is easy to miss a sum. Suppose that the biggest goes, and see if the others can complete the excess. Then keep it, and try the next.',
  },
});
