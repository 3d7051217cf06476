import { lessons } from '#shared/games/connect4/puzzles/lessons.ts';
import type { Source } from '#shared/games/connect4/puzzles/channels.ts';
import { themes, type Theme } from '#shared/games/connect4/puzzles/puzzle.ts';
import type { Message } from '#shared/words/message.ts';
import { say } from './messages';

/** A source as the page names it. The games to search for mistakes are looked up when a puzzle is asked for. */
export type Course = Exclude<Source, { from: 'mistakes' }> | { readonly from: 'mistakes' };

export interface Way {
  readonly label: Message;
  readonly to: Course;
}

/** What a done lesson is stored as. */
export const lessonId = (theme: Theme) => `lesson:${theme}`;

export const lessonOn = (theme: Theme): Course => ({ from: 'lesson', theme, step: 0 });

export function endsLesson(course: Course): course is Extract<Course, { from: 'lesson' }> {
  return course.from === 'lesson' && course.step === lessons[course.theme].length - 1;
}

/** Where a finished puzzle leads, the main way first. */
export function waysOn(course: Course): Way[] {
  if (course.from === 'day') {
    return [{ label: say('morePuzzles'), to: { from: 'rating' } }];
  }
  if (course.from !== 'lesson') {
    return [{ label: say('nextPuzzle'), to: course }];
  }
  const { theme, step } = course;
  if (step + 1 < lessons[theme].length) {
    return [{ label: say('nextStep'), to: { ...course, step: step + 1 } }];
  }
  const next = themes[themes.indexOf(theme) + 1];
  const practice: Way = { label: say('practise'), to: { from: 'theme', theme } };
  return next ? [{ label: say('nextLesson'), to: lessonOn(next) }, practice] : [practice];
}
