import type { ocaChannels, PackSummary } from '../../../shared/games/oca/channels';
import { sourceName } from '../../../shared/games/oca/game';
import { writeCsvPack } from '../../../shared/games/oca/packs/csv';
import { templateQuestions } from '../../../shared/games/oca/packs/template';
import type { Question } from '../../../shared/games/oca/types';
import { safeFileName } from '../../../shared/text/file-name';
import type { Value } from '../../../shared/words/message';
import { translate } from '../../../shared/words/translate';
import { readUserFiles } from '../../files/user-files';
import type { HandlerContext, Handlers } from '../../game-host';
import { files, readPack } from './files';
import { say } from './messages';
import { addPack, loadPack, packIds, removePack, renamePack } from './pack-library';

async function summaryOf(id: string, context: HandlerContext): Promise<PackSummary> {
  const { source, questions } = await loadPack(id, context);
  return {
    id,
    name: sourceName(source),
    own: 'name' in source,
    questions: questions.length,
    easy: questions.filter(({ difficulty }) => difficulty === 'easy').length,
    withOptions: questions.filter(({ wrong }) => wrong.length > 0).length,
  };
}

async function saveAs(name: Value, questions: readonly Question[], { desktop, language }: HandlerContext) {
  const fileName = `${safeFileName(translate(name, language))}.csv`;
  return { saved: await desktop.saveFile(fileName, writeCsvPack(questions, language)) };
}

export const handlers: Handlers<typeof ocaChannels> = {
  'oca:packs': async (_, context) => Promise.all((await packIds(context)).map((id) => summaryOf(id, context))),

  async 'oca:preview'({ pack }, context) {
    const { questions } = await loadPack(pack, context);
    return questions.map(({ text, answers, wrong }) => ({ text, answers: answers.length, wrong: wrong.length }));
  },

  async 'oca:import'(_, context) {
    const paths = await context.desktop.pickFiles(say('pickPack'), files.extensions);
    if (paths.length === 0) {
      return null;
    }
    const { data, warnings } = await readPack(await readUserFiles(paths));
    return { pack: await addPack(data, context), warnings };
  },

  'oca:rename': ({ pack, name }, context) => renamePack(pack, name, context),
  'oca:remove': ({ pack }, context) => removePack(pack, context),

  async 'oca:export'({ pack }, context) {
    const { source, questions } = await loadPack(pack, context);
    return saveAs(sourceName(source), questions, context);
  },

  'oca:template': (_, context) => saveAs(say('templateName'), templateQuestions(context.language), context),
};
