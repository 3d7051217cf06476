import type { Sound } from '#renderer/kit/sound.ts';
import { fallMs } from './scene';

const clack = (at: number, gain: number) =>
  [
    { at, hz: 420, toHz: 190, ms: 90, wave: 'triangle', gain },
    { at, hz: 2200, ms: 35, wave: 'noise', gain },
  ] as const;

export const dropSound: Sound = [
  { hz: 900, toHz: 500, ms: 120, wave: 'noise', gain: 0.12 },
  ...clack(fallMs, 0.7),
  ...clack(fallMs + 155, 0.25),
];

export const chime: Sound = [
  { hz: 880, ms: 120, wave: 'sine', gain: 0.25 },
  { at: 90, hz: 1320, ms: 220, wave: 'sine', gain: 0.2 },
];
