import { keyboardForm } from './readings';

const functionNames = /sqrt|sen|sin|cos|tan|log|exp/g;
const operator = /[*^#%π\p{Sm}]/u;
/** A dash or a slash between single letters, numbers or brackets. In "R2-D2" and "B-12" it is a hyphen. */
const minusOrOver = /(?<![A-Za-z\d])(?:\d*[a-z]|\d+|)\)* ?[-−/] ?\(*(?:\d|[a-z](?![A-Za-z\d]))/;

function isShort(text: string): boolean {
  return !/\p{L}{3}/u.test(keyboardForm(text).replace(functionNames, ''));
}

/** Whether a text is mathematics or code, in which every symbol counts. */
export function isFormula(text: string): boolean {
  const isSpeltOut = /^\p{L}(?:-\p{L}){3,}$/u.test(text);
  return isShort(text) && !isSpeltOut && (operator.test(keyboardForm(text)) || minusOrOver.test(text));
}

export function isFactorial(key: string): boolean {
  return /^(?:\d+|[a-z])!$/.test(key);
}

/** As `isFormula`, but brackets, "!", a charge or a prime count too. In a typed answer they may be punctuation. */
export function isFormulaKey(key: string): boolean {
  return isFormula(key) || isFactorial(key) || (isShort(key) && /[([{]|^[^'"]+[-−⁻'′"]$/.test(key));
}

/** A formula with no spaces, and one way of writing each symbol. */
export function formulaOf(text: string): string {
  return keyboardForm(text)
    .replace(/(?<=\d) ?x ?(?=\d)/g, '*')
    .replace(/(?<=\d) (?=\d)/g, '_')
    .replace(/ |(?<=.)\.$/g, '')
    .replace(/(?<=\d)[,'](?=\d)/g, '.')
    .replaceAll('**', '^')
    .replaceAll('<=', '≤')
    .replaceAll('>=', '≥')
    .replaceAll('!=', '≠')
    .replaceAll('sqrt', '√')
    .replaceAll('pi', 'π')
    .replace(/(?<=[√^])\((-?[\d.]+|[a-z])\)/g, '$1');
}
