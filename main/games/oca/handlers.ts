import { readUserFiles } from '#main/files/user-files.ts';
import type { HandlerContext, Handlers } from '#main/games/service.ts';
import type { ocaChannels } from '#shared/games/oca/channels.ts';
import { sourceName } from '#shared/games/oca/game.ts';
import { packRows } from '#shared/games/oca/packs/pack-rows.ts';
import { templateQuestions } from '#shared/games/oca/packs/template.ts';
import type { Question } from '#shared/games/oca/types.ts';
import { safeFileName } from '#shared/text/file-name.ts';
import { writeCsv } from '#shared/text/table.ts';
import type { Value } from '#shared/words/message.ts';
import { translate } from '#shared/words/translate.ts';
import { files } from './files';
import { beginImport, endImport, finishImport, previewImport, readFiles } from './importing';
import { say } from './messages';
import { packFilesOf, workbookJob } from './pack-jobs';
import { editPack, loadAnswers, loadPack, packSummaries, removePack } from './pack-library';

async function saveAs(name: Value, questions: readonly Question[], as: 'xlsx' | 'csv', context: HandlerContext) {
  const { desktop, jobs, language } = context;
  const rows = packRows(questions, language);
  const sheet = translate(say('sheetName'), language);
  const data = as === 'csv' ? writeCsv(rows) : await jobs.run(workbookJob, [{ name: sheet, rows }]);
  return { saved: await desktop.saveFile(`${safeFileName(translate(name, language))}.${as}`, data) };
}

export const handlers: Handlers<typeof ocaChannels> = {
  'oca:packs': (_, context) => packSummaries(context),

  async 'oca:preview'({ pack }, context) {
    const { questions } = await loadPack(pack, context);
    return questions.map(({ text, answers, wrong }) => ({ text, answers: answers.length, wrong: wrong.length }));
  },

  async 'oca:pickFile'(_, context) {
    const paths = await context.desktop.pickFiles(say('pickPack'), files.extensions);
    if (paths.length === 0) {
      return null;
    }
    return beginImport(await readFiles(await packFilesOf(await readUserFiles(paths)), {}, context), context);
  },

  'oca:readImport': ({ id, choices }, context) => previewImport(id, choices, context),
  'oca:import': (request, context) => finishImport(request, context),
  'oca:cancelImport': ({ id }, context) => endImport(id, context),

  'oca:rename': ({ pack, name }, context) => editPack(pack, { name }, context),
  'oca:forgive': ({ pack, forgiving }, context) => editPack(pack, { forgiving }, context),
  'oca:remove': ({ pack }, context) => removePack(pack, context),

  async 'oca:export'({ pack, as }, context) {
    const { source, questions } = await loadAnswers(pack, context);
    return saveAs(sourceName(source), questions, as, context);
  },

  'oca:template': ({ as }, context) => saveAs(say('templateName'), templateQuestions(context.language), as, context),
};
