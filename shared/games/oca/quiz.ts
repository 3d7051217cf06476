import { Chance } from '#shared/chance.ts';
import { accept, type Step } from '#shared/contract/game.ts';
import { itemAt } from '#shared/lists.ts';
import { refuse } from '#shared/result.ts';
import { deal } from './deal';
import { judge, type Verdict } from './judge/judge';
import { rightRates, type Level } from './levels';
import { say } from './messages';
import { nextTurn } from './race';
import { indexOfTruth, truthOfLetter } from './true-false';
import type { OcaSetup, OcaPosition, Question } from './types';

type Asking = Extract<OcaPosition['phase'], { kind: 'answer' }>;

export const optionLetters = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'] as const;
const mostDecoys = 3;

/** The option that a letter stands for: its place, or the initial of "Verdadero" or "False". -1 if there is none. */
export function optionOfKey(key: string, options: readonly string[]): number {
  const place = optionLetters.slice(0, options.length).findIndex((letter) => letter === key.toUpperCase());
  return place >= 0 ? place : indexOfTruth(options, truthOfLetter(key));
}

/** Shows `_` between words as a space in forgiving packs, as old text pairs need. A strict pack's `my_list` is kept. */
function shown({ strict }: OcaSetup, answers: readonly string[]): string[] {
  return answers.map((answer) => (strict ? answer : answer.replace(/(?<=[\p{L}\p{N}])_+(?=[\p{L}\p{N}])/gu, ' ')));
}

export function questionBehind({ setup, deal: dealt }: OcaPosition, number: number): Question {
  return itemAt(setup.questions, itemAt(dealt, number - 1));
}

/** The right answers behind a number, as they are shown. */
function keysBehind(state: OcaPosition, number: number): string[] {
  return shown(state.setup, questionBehind(state, number).answers);
}

export function keyBehind(state: OcaPosition, number: number): string {
  return itemAt(keysBehind(state, number), 0);
}

/** Null where the answer is typed. */
function optionsOf({ options, answers, wrong }: Question, setup: OcaSetup, chance: Chance): string[] | null {
  if (options) {
    return shown(setup, options);
  }
  if (setup.answering === 'typed' || wrong.length === 0) {
    return null;
  }
  const decoys = chance.shuffled(wrong).slice(0, mostDecoys);
  return chance.shuffled(shown(setup, [itemAt(answers, 0), ...decoys]));
}

/** Reveals the question behind a number, which cannot be picked again until the next deal. */
export function pick(state: OcaPosition, number: number): Step<OcaPosition> {
  if (number < 1 || number > state.deal.length) {
    return refuse(say('noSuchNumber', { number, numbers: state.deal.length }));
  }
  if (state.used.includes(number)) {
    return refuse(say('numberUsed', { number }));
  }
  const question = questionBehind(state, number);
  const chance = Chance.resume(state.cards);
  const options = optionsOf(question, state.setup, chance);
  return accept(
    {
      ...state,
      cards: chance.state,
      used: [...state.used, number],
      asked: [...state.asked, itemAt(state.deal, number - 1)],
      phase: { kind: 'answer', number, options },
    },
    say('asked', { player: { seat: state.turn }, number, question: question.text }),
  );
}

function verdict(state: OcaPosition, asking: Asking, given: string | null, judged: Verdict): Step<OcaPosition> {
  const values = { player: { seat: state.turn }, answer: keyBehind(state, asking.number) };
  const told = given === null ? say('passed', values) : say(judged, { ...values, given });
  const outcome = { given, right: judged === 'right', ...(judged === 'close' && { close: true as const }) };
  return accept({ ...state, phase: { ...asking, kind: 'verdict', ...outcome } }, told);
}

export function answerTyped(state: OcaPosition, asking: Asking, text: string): Step<OcaPosition> {
  if (asking.options) {
    return refuse(say('chooseOne'));
  }
  const given = text.trim();
  if (given === '') {
    return refuse(say('typeSomething'));
  }
  const judging = { forgiving: !state.setup.strict, pack: state.setup.questions };
  return verdict(state, asking, given, judge(given, questionBehind(state, asking.number), judging));
}

export function answerChosen(state: OcaPosition, asking: Asking, option: number): Step<OcaPosition> {
  const given = asking.options?.[option];
  if (given === undefined) {
    return refuse(say(asking.options ? 'chooseOne' : 'typeSomething'));
  }
  return verdict(state, asking, given, keysBehind(state, asking.number).includes(given) ? 'right' : 'wrong');
}

export function pass(state: OcaPosition, asking: Asking): Step<OcaPosition> {
  return verdict(state, asking, null, 'wrong');
}

/** The computer's answer: right or wrong at random, at its level's rate. At a person's seat it must give that level. */
export function guess(state: OcaPosition, asking: Asking, standIn: Level | undefined): Step<OcaPosition> {
  const level = state.players[state.turn] ?? standIn;
  if (!level) {
    return refuse(say('onlyComputersGuess'));
  }
  const question = questionBehind(state, asking.number);
  const keys = keysBehind(state, asking.number);
  const chance = Chance.resume(state.cards);
  const right = chance.happens(rightRates[level]);
  const mistakes = (asking.options ?? shown(state.setup, question.wrong)).filter((option) => !keys.includes(option));
  const mistake = mistakes.length > 0 ? chance.pick(mistakes) : null;
  return verdict(
    { ...state, cards: chance.state },
    asking,
    right ? itemAt(keys, 0) : mistake,
    right ? 'right' : 'wrong',
  );
}

export function squareAfterMistake(square: number, penalty: number): number {
  return Math.max(0, square - penalty);
}

function withFreshDeal(state: OcaPosition): OcaPosition {
  const chance = Chance.resume(state.cards);
  const dealt = state.dealt + 1;
  return { ...state, deal: deal(state.setup, state.asked, dealt, chance), dealt, used: [], cards: chance.state };
}

/** Ends a turn on a goose. A wrong answer moves the token back, and the square that it lands on asks no question. */
export function settle(
  state: OcaPosition,
  answer: NonNullable<OcaPosition['turns'][number]['answer']>,
): Step<OcaPosition> {
  const player = { seat: state.turn };
  const landed = itemAt(state.squares, state.turn);
  const to = answer === 'wrong' || answer === 'disallowed' ? squareAfterMistake(landed, state.setup.penalty) : landed;
  const last = state.turns.length - 1;
  const settled = nextTurn({
    ...state,
    squares: state.squares.with(state.turn, to),
    turns: state.turns.with(last, { ...itemAt(state.turns, last), to, answer }),
  });
  const keys = { right: 'stays', wrong: 'wentBack', overruled: 'overruled', disallowed: 'disallowed' } as const;
  const told = say(keys[answer], { player, square: to });
  if (state.used.length < state.deal.length) {
    return accept(settled, told);
  }
  return accept(withFreshDeal(settled), told, say('dealtAgain'));
}
