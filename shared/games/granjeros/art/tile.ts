import { box, fill, line, oval, placed, type Drawing } from './drawing';
import type { Plant } from './plants';
import { plantAt, soil, type PlantStage } from './stages';
import { basket, drop, hourglass } from './things';

export const conditions = ['free', 'thirsty', 'watered', 'ripe', 'resting', 'dried', 'rotten'] as const;
export type Condition = (typeof conditions)[number];

/** All that is shown of a plot. */
export interface PlotLook {
  readonly condition: Condition;
  /** What stands on it, by its place among the crops. */
  readonly crop: number | null;
  readonly stage: PlantStage | null;
  /** Turns until it is ripe, or can be sown again; 0 if there is nothing to wait for. */
  readonly turns: number;
}

export const bareLook: PlotLook = { condition: 'free', crop: null, stage: null, turns: 0 };

export function lookKey({ condition, crop, stage, turns }: PlotLook): string {
  return `${condition}-${crop}-${stage}-${turns}`;
}

/** A plot's layers, back to front. */
export interface Tile {
  readonly soil: Drawing;
  readonly plant: Drawing;
  readonly badges: Drawing;
  /** The badge that shows what the plot needs, by itself and centred on the origin. */
  readonly need: Drawing;
  /** To be written, centred, over the badges. */
  readonly figure: { readonly text: string; readonly x: number; readonly y: number; readonly size: number } | null;
}

export const badgeInk = '#33241a';
const badgePaper = '#fffaf0';

const disc = (rim: string, face = badgePaper): Drawing => [fill(oval(0, 0, 15), rim), fill(oval(0, 0, 12.5), face)];
const needs: Partial<Record<Condition, Drawing>> = {
  thirsty: [...disc('#2b8fdc'), ...placed(drop, 0, -0.5, 0.23)],
  watered: placed([...disc('#22703c', '#22703c'), line('M-7 0l5 5l9-10', '#ffffff', 4.5)], 3, 3, 0.68),
  ripe: [...disc('#f8c13e'), ...placed(basket, 0, -1, 0.24)],
};

export function tileOf({ condition, stage, turns }: PlotLook, plant: Plant | null): Tile {
  const named = ['thirsty', 'watered', 'dried', 'rotten'].includes(condition);
  const ground =
    condition === 'watered' ? 'wet' : condition === 'resting' || condition === 'rotten' ? 'resting' : 'dry';
  const text = turns > 99 ? '99+' : String(turns);
  const digitsWidth = text.length * 11;
  const wait: Drawing = [
    fill(box(23 - digitsWidth, -44, 21 + digitsWidth, 22, 10), badgePaper),
    ...placed(hourglass, 33 - digitsWidth, -33, 0.17),
  ];
  const need = needs[condition] ?? [];
  const glow = [fill(oval(0, 0, 40), '#ffe08a', 0.3), line(box(-45, -45, 90, 87, 11), '#f8c13e', 4)];
  return {
    soil: [...soil(ground), ...(condition === 'ripe' ? glow : [])],
    plant: plant && stage ? plantAt(plant, stage) : [],
    badges: [
      ...(named && plant ? [fill(oval(-31, -31, 13), badgePaper), ...placed(plant.emblem, -31, -31, 0.23)] : []),
      ...(turns > 0 ? wait : []),
      ...placed(need, 31, 28),
    ],
    need,
    figure: turns > 0 ? { text, x: 39.5 - digitsWidth / 2, y: -33, size: 19 } : null,
  };
}

/** One plot in each condition, for a legend. */
export const sampleLooks: Readonly<Record<Condition, PlotLook>> = {
  free: bareLook,
  thirsty: { condition: 'thirsty', crop: 0, stage: 'young', turns: 2 },
  watered: { condition: 'watered', crop: 0, stage: 'grown', turns: 1 },
  ripe: { condition: 'ripe', crop: 0, stage: 'ripe', turns: 0 },
  resting: { condition: 'resting', crop: 0, stage: 'stubble', turns: 2 },
  dried: { condition: 'dried', crop: 0, stage: 'wilted', turns: 1 },
  rotten: { condition: 'rotten', crop: 0, stage: 'rotten', turns: 1 },
};
