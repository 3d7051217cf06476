import { box, fill, line, oval, placed, tinted, transformed, type Drawing } from './drawing';
import type { Plant } from './plants';
import { greens } from './produce';

export type PlantStage = 'seed' | 'young' | 'grown' | 'ripe' | 'wilted' | 'rotten' | 'stubble';

type Ground = 'dry' | 'wet' | 'resting';

/** How far below a plot's centre its plant stands. */
export const rootY = 28;

const soils = {
  dry: { side: '#6a3f22', top: '#96613a', furrow: '#80502d', ridge: '#a87148' },
  wet: { side: '#3a2114', top: '#5c3622', furrow: '#452818', ridge: '#6c432b' },
  resting: { side: '#8a6f48', top: '#c2a574', furrow: '#b39564', ridge: '#cfb588' },
};

const furrows = (y: number) => [-27, -7, 13, 33].map((at) => `M-37 ${at + y}q18-3 37 0t37 0`).join('');

export function soil(ground: Ground): Drawing {
  const { side, top, furrow, ridge } = soils[ground];
  const marks = {
    dry: [line('M-28-17h.1M22 3h.1M-14 23h.1M30-37h.1', '#c4935f', 3)],
    wet: [line('M-36 33q8-2 15-1.5M20 34.5q8 0 15-1.5M-35-7.5l9-1M25 14.5l10-1M18-25.5l12-.5', '#6cc6ee', 3.2)],
    resting: [line('M-34-30l9 7l-3 9m3-9l10-2M33 6l-9 6l2 9m-2-9l-8-3', side, 1.6)],
  };
  return [
    fill(box(-47, -43, 94, 91, 12), side),
    fill(box(-47, -47, 94, 90, 12), top),
    line(furrows(-6), ridge, 4),
    line(furrows(0), furrow, 6),
    ...marks[ground],
  ];
}

const sprout: Drawing = [
  fill('M-19 3Q0-14 19 3Q0 8-19 3', '#b57f50'),
  line('M-9 1l2-1M8 0l2 1', '#f6e3b4', 3.4),
  line('M0-3V-15', greens.light, 3),
  fill('M0-13C-10-11-16-18-16-25C-7-26 0-21 0-13', greens.mid),
  fill('M0-14C0-25 8-29 17-28C17-19 10-13 0-14', greens.light),
];

const fly: Drawing = [fill(oval(-3, -3, 3, 2) + oval(3, -3, 3, 2), '#ffffff', 0.85), fill(oval(0, 0, 2.8), '#1d1410')];

function standing({ green, ripe }: Plant, stage: PlantStage): Drawing {
  switch (stage) {
    case 'seed':
      return sprout;
    case 'young':
      return placed(green, 0, 0, 0.66);
    case 'grown':
      return placed(green, 0, 0, 0.9);
    case 'ripe':
      return ripe;
    case 'wilted':
      return [
        ...transformed(tinted(green, '#dcb56a', 0.82), [0.78, 0.16, -0.36, 0.56, -4, 0]),
        fill('M-34 4q6-9 15-3q-7 7-15 3M20 7q8-7 15 0q-8 5-15 0', '#dcb56a'),
      ];
    case 'rotten':
      return [
        fill(oval(0, 1, 32, 8), '#4a4a26', 0.8),
        ...transformed(tinted(ripe, '#40382c', 0.7), [0.92, -0.06, 0.18, 0.56, 0, 1]),
        line('M-12-42q-5-5 0-10t0-10M10-40q-5-5 0-10t0-10', '#6f7f2c', 2.4),
        ...placed(fly, -27, -42),
        ...placed(fly, 26, -36),
      ];
    case 'stubble':
      return [line('M-22 0l-2-10M-16 1l1-13M-2-12l-1-11M4-12l2-9M16 2l-1-12M22 1l3-10', '#8a6a2c', 3.2)];
  }
}

/** A plant with its shadow, where it stands on its plot. */
export function plantAt(plant: Plant, stage: PlantStage): Drawing {
  const shadow = stage === 'stubble' ? [] : [fill(oval(0, 2, stage === 'seed' ? 20 : 27, 6), '#1d0f06', 0.25)];
  return placed([...shadow, ...standing(plant, stage)], 0, rootY);
}
