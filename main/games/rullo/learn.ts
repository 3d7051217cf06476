import type { HandlerContext } from '#main/games/service.ts';
import { playableDay } from '#main/players/days.ts';
import type { Wanted } from '#shared/games/rullo/channels.ts';
import { stageCalled } from '#shared/games/rullo/course/course.ts';
import { stageSetup } from '#shared/games/rullo/course/stage-setup.ts';
import { rullo } from '#shared/games/rullo/game.ts';
import { onlyAids } from '#shared/games/rullo/presets.ts';
import { setupSchema, type RulloSetup } from '#shared/games/rullo/schemas.ts';
import { Refused } from '#shared/result.ts';
import { say } from './messages';
import { dailySetup } from './prepare';

function setupFor(wanted: Wanted): RulloSetup {
  if ('stage' in wanted) {
    const stage = stageCalled(wanted.stage);
    if (!stage) {
      throw new Refused(say('noSuchStage', { id: wanted.stage }), 'missing');
    }
    return stageSetup(stage);
  }
  return dailySetup(playableDay(wanted.day), onlyAids);
}

/** Whether winning this save would complete the same day or stage. One that cannot be read would not. */
async function isUnderWay(id: string, { date, stage }: RulloSetup, context: HandlerContext): Promise<boolean> {
  try {
    const { record } = await context.readSave(id);
    const saved = setupSchema.safeParse(record.header.setup).data;
    return record.kind === 'normal' && record.inMidPlay && saved?.date === date && saved.stage === stage;
  } catch (error) {
    if (error instanceof Refused) {
      return false;
    }
    throw error;
  }
}

/**
 * Gives the id of the unfinished game to resume, or else starts a new one and gives null. It stores no choices, so one
 * click on Rullo's box starts what it did before.
 */
export async function startOrResume(
  wanted: Wanted,
  unfinished: readonly string[],
  context: HandlerContext,
): Promise<string | null> {
  const setup = setupFor(wanted);
  for (const id of unfinished) {
    if (await isUnderWay(id, setup, context)) {
      return id;
    }
  }
  await context.start(rullo, setup, [{ kind: 'person' }]);
  return null;
}
