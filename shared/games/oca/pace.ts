import type { OcaView } from './types';

/** How long the die tumbles, and a token takes over each square, in milliseconds. */
export const tumbleMs = 600;
export const hopMs = 190;

/** How long the latest roll, or retreat after a wrong answer, takes to animate. */
export function motionMs({ turns }: OcaView): number {
  const last = turns.at(-1);
  if (!last) {
    return tumbleMs;
  }
  return last.answer === null ? tumbleMs + (last.landed - last.from) * hopMs : (last.landed - last.to) * hopMs;
}

/** The computer waits for the tokens to land, and for its question and its answer to be read aloud. */
export function pace(view: OcaView): number {
  if (view.card?.verdict) {
    return view.card.verdict.right ? 2000 : 3000;
  }
  if (view.card) {
    return Math.min(8000, 1500 + 45 * [view.card.text, ...(view.card.options ?? [])].join('').length);
  }
  return motionMs(view) + (view.phase === 'pick' || view.turns.length === 0 ? 1000 : 600);
}
