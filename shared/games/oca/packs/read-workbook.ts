import { Refused } from '#shared/result.ts';
import { fold } from '#shared/text/fold.ts';
import type { ReadChoices } from '#shared/text/read-choices.ts';
import type { Worksheet } from '#shared/text/table.ts';
import { say } from '../messages';
import { draftOf, type TextDraft } from './draft';
import type { Doubt, Draft } from './draft-schema';
import { hasQuestionMark } from './entries';
import { splitPackedRows } from './formats/delimited';
import { readTypedList } from './formats/typed-list';
import { formatOf } from './recognise';
import { readSheet } from './table/sheet';

function readWorksheet(file: string, { rows }: Worksheet, choices: ReadChoices): TextDraft {
  const source = { file, unit: 'row' } as const;
  const lines = rows.map(({ line, fields, pictures }) => ({ number: line, text: fields.join(''), pictures }));
  const isColumn = rows.every(({ fields }) => fields.filter(Boolean).length === 1);
  if (isColumn && formatOf('', lines.map(({ text }) => text).join('\n')) === 'list') {
    return draftOf(file, readTypedList(source, lines));
  }
  return draftOf(file, readSheet({ ...source, format: 'table', rows: splitPackedRows(rows)?.rows ?? rows }, choices));
}

/** Whether a sheet is more than notes that happen to be in two columns. */
function isQuiz({ questions, table }: Draft): boolean {
  return questions.length > 0 && (table?.header !== 0 || questions.some(({ text }) => hasQuestionMark(text)));
}

/** Reads the chosen sheet, or else the one with questions. If several have, it sets `doubt`. Throws `Refused`. */
export function readWorkbook(file: string, all: readonly Worksheet[], choices: ReadChoices): TextDraft {
  const filled = all.filter(({ rows }) => rows.length > 0);
  const names = filled.map(({ name }) => name);
  const draftAt = (sheet: Worksheet, settled: ReadChoices): TextDraft => {
    const draft = readWorksheet(file, sheet, settled);
    const stray = sheet.strayPictures ? [say('strayPictures', { file, count: sheet.strayPictures })] : [];
    return { ...draft, warnings: [...draft.warnings, ...stray], sheets: { names, chosen: sheet.name } };
  };
  if (choices.sheet !== undefined) {
    const wanted = choices.sheet;
    const chosen =
      all.find(({ name }) => name === wanted) ??
      all.find(({ name }) => fold(name) === fold(wanted)) ??
      all[Number(wanted) - 1];
    if (!chosen) {
      throw new Refused(say('noSuchSheet', { file, sheet: wanted, names }));
    }
    return draftAt(chosen, choices);
  }
  const shown = filled.filter(({ hidden }) => !hidden).map((sheet) => ({ sheet, draft: draftAt(sheet, {}) }));
  const readable = shown.filter(({ draft }) => draft.questions.length > 0);
  const quizzes =
    [readable.filter(({ draft }) => isQuiz(draft)), readable, shown.slice(0, 1)].find(({ length }) => length > 0) ?? [];
  const [first] = quizzes;
  if (!first) {
    throw new Refused(say('noQuestions', { file }));
  }
  const draft = Object.keys(choices).length > 0 ? draftAt(first.sheet, choices) : first.draft;
  const readings = quizzes.map(({ sheet, draft: { questions } }) => ({
    label: say('sheetHolds', { sheet: sheet.name, count: questions.length }),
    choices: { sheet: sheet.name },
  }));
  const doubt: Doubt | null = quizzes.length > 1 ? { problem: say('sheetUnclear', { file }), readings } : draft.doubt;
  const others = names.filter((name) => name !== first.sheet.name);
  const unread =
    others.length > 0 && quizzes.length === 1 ? [say('otherSheets', { file, sheet: first.sheet.name, others })] : [];
  return { ...draft, doubt, warnings: [...unread, ...draft.warnings] };
}
