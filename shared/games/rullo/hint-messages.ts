import { messages } from '#shared/words/message.ts';

export const say = messages({
  needs: { es: '{line} necesita {need}', en: '{line} needs {need}' },
  stillNeeds: {
    es: '{line} necesita {need} además de lo bloqueado',
    en: '{line} needs {need} on top of what is locked',
  },
  met: {
    es: '{target, plural, =0 {{line} debe sumar 0: sobran todos sus números.} other {{line} ya suma # con lo bloqueado: sobra todo lo demás.}}',
    en: '{target, plural, =0 {{line} must add up to 0, so none of its numbers can stay.} other {{line} already makes # with what is locked, so nothing else can stay.}}',
  },
  allNeeded: {
    es: '{needs}, justo lo que suman los números que le quedan.',
    en: '{needs}, exactly what its remaining numbers add up to.',
  },
  tooBig: { es: '{needs}, y con el {value} se pasaría.', en: '{needs}, and the {value} is too big.' },
  needed: {
    es: '{needs}, y sin el {value} solo llegaría a {rest}.',
    en: '{needs}, and without the {value} it could only reach {rest}.',
  },
  inNoWay: {
    es: '{needs}, y el {value} no entra en ninguna forma de sumarlo ({ways}).',
    en: '{needs}, and no way to make it uses the {value} ({ways}).',
  },
  inEveryWay: {
    es: '{needs}, y el {value} entra en todas las formas de sumarlo ({ways}).',
    en: '{needs}, and the {value} is in every way to make it ({ways}).',
  },
  wrongLock: { es: 'Hay un {value} mal bloqueado.', en: 'There is a wrongly locked {value}.' },
  stuck: {
    es: 'Ninguna fila ni columna permite deducir nada más. Esta casilla sale de una solución que respeta tus bloqueos.',
    en: 'Nothing more can be deduced from any one row or column. This cell comes from a solution that agrees with your locks.',
  },
  unlockIt: {
    es: 'Desbloquea el {value} de la fila {row}, columna {column}.',
    en: 'Unlock the {value} at row {row}, column {column}.',
  },
  keepIt: {
    es: 'Deja encendido el {value} de la fila {row}, columna {column}, y bloquéalo.',
    en: 'Leave the {value} at row {row}, column {column} on, and lock it.',
  },
  switchItOn: {
    es: 'Vuelve a encender el {value} de la fila {row}, columna {column}, y bloquéalo.',
    en: 'Switch the {value} at row {row}, column {column} back on, and lock it.',
  },
  switchItOff: {
    es: 'Apaga el {value} de la fila {row}, columna {column}, y bloquéalo.',
    en: 'Switch off the {value} at row {row}, column {column}, and lock it.',
  },
});
