import type { Chance } from '#shared/chance.ts';
import type { Actor } from '#shared/contract/game.ts';
import { range } from '#shared/lists.ts';
import { Refused } from '#shared/result.ts';
import { people } from '../games.testing';
import { standingsOf } from './race';
import { apply, start } from './rules';
import type { ClassAction, ClassSetup, ClassState, Standing } from './types';

/** Each question has three options, of which the first is right. */
export function classSetupOf(changes: Partial<ClassSetup> = {}, count = 4): ClassSetup {
  const questions = range(count).map((index) => {
    const options = ['bien', 'mal', 'peor'].map((word) => `${word} ${index + 1}`);
    const [answers, wrong] = [options.slice(0, 1), options.slice(1)];
    return { text: `¿Pregunta ${index + 1}?`, answers, wrong, options, difficulty: null };
  });
  const choices = { devices: 'pupil', teams: 2, picking: false, seconds: null } as const;
  return { ...choices, source: { name: 'Prueba' }, questions, names: [], members: [], ...changes };
}

/** A game in progress. A refusal is thrown. */
export class Lesson {
  state: ClassState;

  constructor(readonly setup: ClassSetup) {
    this.state = start(setup, people(setup.members.length));
  }

  get standings(): Standing[] {
    return standingsOf(this.setup, this.state);
  }

  play(by: Actor, action: ClassAction): this {
    const step = apply(this.setup, this.state, action, by);
    if (!step.ok) {
      throw new Refused(step.reason, step.code);
    }
    this.state = step.state;
    return this;
  }

  teach(...types: readonly ('ask' | 'reveal' | 'move' | 'back' | 'skip' | 'pause' | 'resume' | 'finish')[]): this {
    types.forEach((type) => this.play('host', { type } as ClassAction));
    return this;
  }

  /** By seat: text, an option, some options, or null for nothing. */
  answer(...responses: readonly (string | number | readonly number[] | null)[]): this {
    const question = this.state.markings.length;
    responses.forEach((given, seat) => {
      if (given !== null) {
        this.play({ seat }, { type: 'answer', question, response: typeof given === 'number' ? [given] : given });
      }
    });
    return this;
  }
}

/** A whole game of 20 questions, in which each member of a team is right by that team's chance. */
export function simulate(teams: readonly { size: number; knows: number }[], chance: Chance): Standing[] {
  const members = teams.flatMap(({ size }, team) => range(size).map(() => team));
  const lesson = new Lesson(classSetupOf({ teams: teams.length, members }, 20));
  for (const _ of lesson.setup.questions) {
    const options = members.map((team) => Number(!chance.happens(teams[team]?.knows ?? 0)));
    lesson
      .teach('ask')
      .answer(...options)
      .teach('reveal', 'move');
  }
  return lesson.teach('ask').standings;
}
