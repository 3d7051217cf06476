import { melody, type Sound } from '#renderer/kit/sound.ts';
import { hopMs, tumbleMs } from '#shared/games/oca/pace.ts';
import { range } from '#shared/lists.ts';

const rattle: Sound = [0, 0.22, 0.48, 0.68, 0.82].flatMap((part, index) => [
  { at: part * tumbleMs, hz: 1900 - index * 150, ms: 35, wave: 'noise', gain: 0.6 - index * 0.08 },
  { at: part * tumbleMs, hz: 340 + index * 25, toHz: 220, ms: 50, wave: 'triangle', gain: 0.4 - index * 0.05 },
]);
const sigh = melody([311, 233], 160, { ms: 260, wave: 'triangle', gain: 0.35 });
const chime = melody([659, 880, 1319], 80, { ms: 300, gain: 0.35 });

export const eventSounds: Readonly<Record<string, Sound>> = {
  rolledToStart: rattle,
  rolled: rattle,
  asked: [{ hz: 1200, toHz: 3000, ms: 130, wave: 'noise', gain: 0.3 }],
  right: chime,
  overruled: chime,
  close: melody([523, 587], 140, { ms: 220, wave: 'triangle', gain: 0.3 }),
  wrong: sigh,
  disallowed: sigh,
  passed: sigh,
  wentBack: melody([440, 370, 294], hopMs, { ms: 110, wave: 'triangle', gain: 0.3 }),
};

/** After the die, a note for each hop, a tone higher each time, and a honk if it ends on a goose. */
export function hopSound(hops: number, onGoose: boolean): Sound {
  const pitches = range(hops).map((hop) => 392 * 2 ** (hop / 6));
  const landing = tumbleMs + hops * hopMs;
  return [
    ...melody(pitches, hopMs, { at: tumbleMs + hopMs, ms: 80, wave: 'triangle', gain: 0.25 }),
    ...melody(onGoose ? [392, 349] : [], 170, { at: landing + 80, toHz: 300, ms: 140, wave: 'sawtooth', gain: 0.16 }),
  ];
}
