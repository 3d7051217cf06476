import { ladder, type Stage } from '#shared/games/rullo/course/course.ts';
import { sayTechnique } from '#shared/games/rullo/messages.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from './messages';

/** Rungs are numbered up the whole ladder, from 1. */
export function rungNumber(stage: Stage): number {
  return ladder.indexOf(stage) + 1;
}

/** "Lesson: Too big", or "Rung 3: Too big". */
export function stageName(stage: Stage): Message {
  const name = sayTechnique(stage.technique);
  return stage.rung === 0 ? say('lessonOf', { name }) : say('rungOf', { name, number: rungNumber(stage) });
}
