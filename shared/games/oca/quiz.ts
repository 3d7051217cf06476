import { Chance } from '../../chance';
import { accept, type Step } from '../../game/contract';
import { itemAt } from '../../lists';
import { refuse } from '../../result';
import { deal } from './deal';
import { isRight } from './judge/judge';
import { rightRates } from './levels';
import { say } from './messages';
import { nextTurn } from './race';
import type { OcaState, Question } from './types';

type Asking = Extract<OcaState['phase'], { kind: 'answer' }>;

export const optionLetters = ['A', 'B', 'C', 'D'] as const;

/** Old packs join an answer's words with `_`. */
function shown(answer: string): string {
  return answer.replace(/(?<=[\p{L}\p{N}])_+(?=[\p{L}\p{N}])/gu, ' ');
}

export function questionBehind({ setup, deal: dealt }: OcaState, number: number): Question {
  return itemAt(setup.questions, itemAt(dealt, number - 1));
}

export function keyOf({ answers }: Question): string {
  return shown(itemAt(answers, 0));
}

function optionsOf(question: Question, chance: Chance): string[] {
  const decoys = chance.shuffled(question.wrong).slice(0, optionLetters.length - 1);
  return chance.shuffled([keyOf(question), ...decoys.map(shown)]);
}

/** Turns over the card behind a number, which is then out until the deal is used up. */
export function pick(state: OcaState, number: number): Step<OcaState> {
  if (number < 1 || number > state.deal.length) {
    return refuse(say('noSuchNumber', { number, numbers: state.deal.length }));
  }
  if (state.used.includes(number)) {
    return refuse(say('numberUsed', { number }));
  }
  const question = questionBehind(state, number);
  const chance = Chance.resume(state.cards);
  const options = state.setup.answering === 'choice' && question.wrong.length > 0 ? optionsOf(question, chance) : null;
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

function verdict(state: OcaState, asking: Asking, given: string | null, right: boolean): Step<OcaState> {
  const values = { player: { seat: state.turn }, answer: keyOf(questionBehind(state, asking.number)) };
  const told = given === null ? say('passed', values) : say(right ? 'right' : 'wrong', { ...values, given });
  return accept({ ...state, phase: { ...asking, kind: 'verdict', given, right } }, told);
}

export function answerTyped(state: OcaState, asking: Asking, text: string): Step<OcaState> {
  if (asking.options) {
    return refuse(say('chooseOne'));
  }
  const given = text.trim();
  if (given === '') {
    return refuse(say('typeSomething'));
  }
  return verdict(state, asking, given, isRight(given, questionBehind(state, asking.number), state.setup.questions));
}

export function answerChosen(state: OcaState, asking: Asking, option: number): Step<OcaState> {
  const given = asking.options?.[option];
  if (given === undefined) {
    return refuse(say(asking.options ? 'chooseOne' : 'typeSomething'));
  }
  return verdict(state, asking, given, given === keyOf(questionBehind(state, asking.number)));
}

export function pass(state: OcaState, asking: Asking): Step<OcaState> {
  return verdict(state, asking, null, false);
}

/** The computer never sees a key, so the rules draw whether it knows this one. Refused for a person's seat. */
export function guess(state: OcaState, asking: Asking): Step<OcaState> {
  const level = state.players[state.turn];
  if (!level) {
    return refuse(say('onlyComputersGuess'));
  }
  const question = questionBehind(state, asking.number);
  const key = keyOf(question);
  const chance = Chance.resume(state.cards);
  const right = chance.happens(rightRates[level]);
  const mistakes = (asking.options ?? question.wrong.map(shown)).filter((option) => option !== key);
  const mistake = mistakes.length > 0 ? chance.pick(mistakes) : null;
  return verdict({ ...state, cards: chance.state }, asking, right ? key : mistake, right);
}

export function squareAfterMistake(square: number, penalty: number): number {
  return Math.max(0, square - penalty);
}

function withFreshDeal(state: OcaState): OcaState {
  const chance = Chance.resume(state.cards);
  const dealt = state.dealt + 1;
  return { ...state, deal: deal(state.setup, state.asked, dealt, chance), dealt, used: [], cards: chance.state };
}

/** Ends a goose's turn. Only a wrong answer moves the token, and where it falls back to asks nothing. */
export function settle(state: OcaState, answer: 'right' | 'wrong' | 'overruled'): Step<OcaState> {
  const player = { seat: state.turn };
  const landed = itemAt(state.squares, state.turn);
  const to = answer === 'wrong' ? squareAfterMistake(landed, state.setup.penalty) : landed;
  const last = state.turns.length - 1;
  const settled = nextTurn({
    ...state,
    squares: state.squares.with(state.turn, to),
    turns: state.turns.with(last, { ...itemAt(state.turns, last), to, answer }),
  });
  const keys = { right: 'stays', wrong: 'wentBack', overruled: 'overruled' } as const;
  const told = say(keys[answer], { player, square: to });
  if (state.used.length < state.deal.length) {
    return accept(settled, told);
  }
  return accept(withFreshDeal(settled), told, say('dealtAgain'));
}
