import type { OcaView } from './types';

/** How long the die tumbles, and a token takes over each square, in milliseconds. */
export const tumbleMs = 600;
export const hopMs = 190;

/** How long people get to read a letter, and to look at a picture. */
const letterMs = 45;
const lookMs = 2000;

/** How long the latest roll, or retreat after a wrong answer, takes to animate. */
export function motionMs({ turns }: OcaView): number {
  const last = turns.at(-1);
  if (!last) {
    return tumbleMs;
  }
  return last.answer === null ? tumbleMs + (last.landed - last.from) * hopMs : (last.landed - last.to) * hopMs;
}

/** The computer waits for the tokens to land, and for its question, its answer and any explanation to be read aloud. */
export function pace(view: OcaView): number {
  const { card } = view;
  if (card?.verdict) {
    return (card.verdict.right ? 2000 : 3000) + letterMs * (card.verdict.explanation?.length ?? 0);
  }
  if (card) {
    const reading = Math.min(8000, 1500 + letterMs * [card.text, ...(card.options ?? [])].join('').length);
    return reading + (card.picture ? lookMs : 0);
  }
  return motionMs(view) + (view.phase === 'pick' || view.turns.length === 0 ? 1000 : 600);
}
