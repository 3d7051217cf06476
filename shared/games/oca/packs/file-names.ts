import { limits } from '../schemas';

const pairs = [
  ['PREGUNTAS', 'RESPUESTAS'],
  ['QUESTIONS', 'ANSWERS'],
] as const;

export const isTableName = (name: string) => /\.[ct]sv$/i.test(name);

/** Whether a name marks the questions or the answers file of a text pair, and its partner's name; null if neither. */
export function halfOf(name: string): { holds: 'questions' | 'answers'; partner: string } | null {
  for (const [questions, answers] of pairs) {
    for (const [holds, word, other] of [
      ['questions', questions, answers],
      ['answers', answers, questions],
    ] as const) {
      const partner = name.replace(new RegExp(word, 'i'), other);
      if (partner !== name) {
        return { holds, partner };
      }
    }
  }
  return null;
}

/** "PREGUNTAS_geografia_e_historia.txt" holds the pack "Geografia e historia". */
export function packNameOf(fileName: string): string {
  const stem = fileName
    .replace(/\.[^.]*$/, '')
    .replaceAll('_', ' ')
    .trim();
  const name = stem.replace(/^(?:preguntas|questions)(?:[\s-]+de(?=\s))?[\s-]+/i, '') || 'La Oca';
  return (name.charAt(0).toUpperCase() + name.slice(1)).slice(0, limits.packName).trim();
}
