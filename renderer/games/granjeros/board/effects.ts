import { Easing } from '@tweenjs/tween.js';
import type { Container, Sprite } from 'pixi.js';
import type { Point } from '#renderer/stage/geometry.ts';
import type { Stage } from '#renderer/stage/stage.ts';
import { fill, oval, type Drawing } from '#shared/games/granjeros/art/drawing.ts';
import { coin, drop } from '#shared/games/granjeros/art/things.ts';
import { range } from '#shared/lists.ts';
import { spriteOf } from './paint';

const clod: Drawing = [fill(oval(0, 0, 40), '#c4935f')];

/** Things that fly over the field for a moment, and are gone. */
export function effectsOn(stage: Stage, layer: Container) {
  function fly(sprite: Sprite, from: Point, to: Point, arc: number, ms: number, delay: number): void {
    layer.addChild(sprite).alpha = 0;
    const update = (part: number) => {
      sprite.position.set(
        from.x + (to.x - from.x) * part,
        from.y + (to.y - from.y) * part - arc * 4 * part * (1 - part),
      );
      sprite.alpha = Math.min(1, (1 - part) * 5);
    };
    stage.animate({ ms, delay, ease: Easing.Linear.None, update, done: () => sprite.destroy() });
  }

  return {
    sow({ x, y }: Point, pitch: number, delay: number): void {
      for (const side of [-1, -0.5, 0.5, 1]) {
        const sprite = spriteOf(stage, 'clod', Math.ceil(pitch * 0.09), () => clod);
        const from = { x, y: y + pitch * 0.25 };
        fly(sprite, from, { x: x + side * pitch * 0.38, y: from.y }, pitch * (0.42 - 0.2 * Math.abs(side)), 320, delay);
      }
    },
    water({ x, y }: Point, pitch: number, delay: number): void {
      [-0.24, 0.22, 0].forEach((side, index) => {
        const sprite = spriteOf(stage, 'drop', Math.ceil(pitch * 0.2), () => drop);
        const across = x + side * pitch;
        fly(sprite, { x: across, y: y - pitch * 0.6 }, { x: across, y: y + pitch * 0.25 }, 0, 280, delay + index * 60);
      });
    },
    harvest(from: Point, to: Point, pitch: number, delay: number, crop: number, emblem: Drawing): void {
      const sprite = spriteOf(stage, `emblem ${crop}`, Math.ceil(pitch * 0.55), () => emblem);
      fly(sprite, from, to, pitch * 0.7, 480, delay);
    },
    /** Coins spring from the barn to the purse, which is above the board. */
    earn(from: Point, coins: number): void {
      const { width, height } = stage.size;
      for (const index of range(Math.min(8, coins))) {
        const sprite = spriteOf(stage, 'coin', Math.ceil(height * 0.08), () => coin);
        fly(sprite, from, { x: width * (0.5 + index * 0.008), y: 0 }, height * 0.1, 480, index * 45);
      }
    },
  };
}
