import type { ServiceContext } from '#main/games/context.ts';
import type { OcaOptions, OcaSetup } from '#shared/games/oca/types.ts';
import type { Reading } from '#shared/text/user-file.ts';
import { say } from './messages';
import { loadPack } from './pack-library';
import { seenAmong } from './seen';

export const defaultOptions: OcaOptions = {
  board: 'normalito',
  pack: 'mix',
  answering: 'typed',
  penalty: 3,
  easyOnly: false,
  inOrder: false,
};

/** Copies the pack into the set-up, so a save survives its removal. Options that it cannot meet are turned off. */
export async function prepare({ pack, ...options }: OcaOptions, context: ServiceContext): Promise<Reading<OcaSetup>> {
  const loaded = await loadPack(pack, context);
  const { questions } = loaded;
  const easyOnly = options.easyOnly && questions.some(({ difficulty }) => difficulty === 'easy');
  const answering = questions.some(({ wrong }) => wrong.length > 0) ? options.answering : 'typed';
  return {
    data: { ...options, easyOnly, answering, ...loaded, seen: await seenAmong(questions, context) },
    warnings: [
      ...(easyOnly === options.easyOnly ? [] : [say('noEasyQuestions')]),
      ...(answering === options.answering ? [] : [say('typedOnly')]),
    ],
  };
}
