import { melody, type Sound } from '#renderer/kit/sound.ts';

const bell = { ms: 260, wave: 'triangle', gain: 0.3 } as const;
const hammer: Sound = [
  ...melody([260, 260], 130, { toHz: 140, ms: 70, wave: 'triangle', gain: 0.5 }),
  { ...bell, hz: 784, at: 280 },
];
const wilt: Sound = [{ hz: 330, toHz: 160, ms: 380, wave: 'triangle', gain: 0.25 }];

/** The sound for each event, by its key. */
export const farmSounds: Readonly<Record<string, Sound>> = {
  rolled: melody([1800, 1300, 2000, 1500, 1100], 70, { at: 80, ms: 40, wave: 'noise', gain: 0.5 }),
  sown: [
    { hz: 700, toHz: 300, ms: 110, wave: 'noise', gain: 0.45 },
    { hz: 330, toHz: 520, at: 70, ms: 110, gain: 0.3 },
  ],
  watered: [
    { hz: 3200, toHz: 1600, ms: 380, wave: 'noise', gain: 0.16 },
    ...melody([620, 780, 700], 80, { toHz: 1300, ms: 70, gain: 0.2 }),
  ],
  harvested: [{ hz: 3800, ms: 50, wave: 'noise', gain: 0.35 }, ...melody([523, 784], 80, { ...bell, at: 40 })],
  shipped: melody([1319, 1760, 1319, 2093], 65, { ms: 220, gain: 0.2 }),
  delivered: melody([784, 988, 1175, 1568], 90, bell),
  drought: wilt,
  shippedAtLoss: melody([659, 523], 110, bell),
  soldField: melody([1047, 1319], 80, { ms: 220, gain: 0.2 }),
  boughtField: hammer,
  tankExtended: hammer,
  storeExtended: hammer,
  dried: wilt,
  rotted: wilt,
  overflowed: wilt,
};
