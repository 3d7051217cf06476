// What a report's answers come to, for each question, player and team.
import { itemAt } from '#shared/lists.ts';
import type { Language } from '#shared/words/message.ts';
import { literal } from '../judge/readings';
import type { Answer, Report } from './report';

export interface Score {
  readonly right: number;
  readonly wrong: number;
  readonly unanswered: number;
  readonly total: number;
  /** The part that was right, from 0 to 1; null with nothing to go by. */
  readonly share: number | null;
}

const isUnanswered = ({ player, given, right }: Answer) => player !== null && given === null && !right;

export function scoreOf(answers: readonly Answer[]): Score {
  const [total, right] = [answers.length, answers.filter((answer) => answer.right).length];
  const unanswered = answers.filter(isUnanswered).length;
  return { right, wrong: total - right - unanswered, unanswered, total, share: total > 0 ? right / total : null };
}

function grouped<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return groups;
}

/** The commonest first. Typed ones that differ only in capitals or spacing are one, spelt as the first was. */
function wrongAnswersOf(answers: readonly Answer[], typed: boolean) {
  const texts = answers.flatMap(({ given, right }) => (right || given === null ? [] : [given]));
  return [...grouped(texts, (text) => (typed ? literal(text) : text)).values()]
    .map((alike) => ({ given: itemAt(alike, 0), count: alike.length }))
    .toSorted((a, b) => b.count - a.count);
}

/** From most to least missed: by the share who missed it, then by how many, then as they were asked. */
export function questionResults({ questions, answers }: Report) {
  const groups = grouped(answers, ({ question }) => question);
  return questions
    .map((question, index) => {
      const own = groups.get(index) ?? [];
      return { ...question, number: index + 1, ...scoreOf(own), wrongAnswers: wrongAnswersOf(own, question.typed) };
    })
    .toSorted((a, b) => (a.share ?? 1) - (b.share ?? 1) || b.total - b.right - (a.total - a.right));
}
export type QuestionResult = ReturnType<typeof questionResults>[number];

/** The indexes of the questions that anyone missed, as they were asked. */
export function missedIn(answers: readonly Answer[]): number[] {
  return [...new Set(answers.filter(({ right }) => !right).map(({ question }) => question))].toSorted((a, b) => a - b);
}

/** One player's or one team's. */
export interface OwnResult extends Score {
  readonly name: string;
  /** A player's team. */
  readonly team?: string;
  /** A team's place in the race, and its points. */
  readonly place?: number;
  readonly points?: number;
  readonly answers: readonly Answer[];
}

/** By name, as in a class list. */
export function playerResults({ players, teams, answers }: Report, language: Language): OwnResult[] {
  const groups = grouped(answers, ({ player }) => player);
  const { compare } = new Intl.Collator(language, { numeric: true });
  return players
    .map(({ name, team }, index) => {
      const own = groups.get(index) ?? [];
      return { name, team: team === null ? undefined : itemAt(teams, team).name, answers: own, ...scoreOf(own) };
    })
    .toSorted((a, b) => compare(a.name, b.name));
}

/** By place. */
export function teamResults({ teams, answers }: Report): OwnResult[] {
  const groups = grouped(answers, ({ team }) => team);
  return teams
    .map((team, index) => {
      const own = groups.get(index) ?? [];
      return { ...team, answers: own, ...scoreOf(own) };
    })
    .toSorted((a, b) => a.place - b.place);
}

/** Every answer, with words in place of indexes. */
export function namedAnswers({ questions, players, teams, answers }: Report) {
  return answers.map(({ question, player, team, given, right }) => ({
    question: itemAt(questions, question).text,
    player: player === null ? null : itemAt(players, player).name,
    team: team === null ? null : itemAt(teams, team).name,
    given,
    right,
  }));
}
