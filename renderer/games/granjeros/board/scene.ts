import { Easing } from '@tweenjs/tween.js';
import { Container, Texture } from 'pixi.js';
import { cellRect, centreOf } from '#renderer/stage/geometry.ts';
import type { Scene, Stage } from '#renderer/stage/stage.ts';
import { box, fill, line, placed, type Drawing } from '#shared/games/granjeros/art/drawing.ts';
import type { Plant } from '#shared/games/granjeros/art/plants.ts';
import { basket, wateringCan } from '#shared/games/granjeros/art/things.ts';
import type { PlotLook } from '#shared/games/granjeros/art/tile.ts';
import type { Size as FieldSize } from '#shared/games/granjeros/types.ts';
import { itemAt, range } from '#shared/lists.ts';
import type { Chore } from '../orders';
import { effectsOn } from './effects';
import { Land } from './land';
import { between, layOut, wholeField, type Camera, type Layout } from './layout';
import { textureOf } from './paint';
import { smallPlot } from './plot-sprite';
import { fenceOf, rulersOf } from './rulers';
import { paintMeadow, yardOf } from './scenery';

export interface FieldFrame {
  readonly size: FieldSize;
  readonly plants: readonly Plant[];
  readonly seat: number;
  readonly field: number;
  readonly turn: number;
  readonly coins: number;
  readonly stored: number;
  readonly looks: readonly PlotLook[];
  readonly camera: Camera;
  /** The plots under the pointer or its stroke, and what letting go would do to them. */
  readonly aim: { readonly chore: Chore; readonly crop: number; readonly plots: readonly number[] } | null;
}

/** A change to many plots runs across them in this long at most. */
const rippleMs = 320;
/** When more plots than this change at once, they are only repainted, with no effects of their own. */
const mostEffects = 40;
const zoomMs = 180;

function aimMark(tool: Drawing): Drawing {
  const outline = box(-45, -45, 90, 88, 11);
  return [fill(outline, '#fffaf0', 0.25), line(outline, '#fffaf0', 4), ...placed(tool, 0, -2, 0.52)];
}

const alike = (one: PlotLook, other: PlotLook) =>
  one === other ||
  (one.condition === other.condition &&
    one.crop === other.crop &&
    one.stage === other.stage &&
    one.turns === other.turns);

function indicesWhere(looks: readonly PlotLook[], wanted: (look: PlotLook, index: number) => boolean): number[] {
  const found: number[] = [];
  looks.forEach((look, index) => wanted(look, index) && found.push(index));
  return found;
}

function differing(frame: FieldFrame, previous: FieldFrame): number[] {
  return indicesWhere(frame.looks, (look, index) => !alike(look, itemAt(previous.looks, index)));
}

export function fieldScene(stage: Stage, { size, plants }: FieldFrame): Scene<FieldFrame> {
  const whole = layOut(stage.size, size, wholeField);
  const yard = yardOf(stage, whole);
  const [fence, land, rulers] = [fenceOf(stage, whole), new Land(stage, size, plants), rulersOf(stage, size, whole)];
  const air = new Container();
  const meadow = stage.backdrop((pen) => paintMeadow(pen, stage, yard));
  stage.root.addChild(meadow, fence.layer, land.layer, rulers.layer, air);
  const effects = effectsOn(stage, air);
  let seen = whole;
  let finishZoom: (() => void) | undefined;

  function look(layout: Layout): void {
    seen = layout;
    [fence, land, rulers].forEach((part) => part.place(layout));
  }

  /** Repaints many plots over an animation, a few in each frame. */
  function sweep(plots: readonly number[], { looks }: FieldFrame, pitch: number): (part: number) => void {
    let done = 0;
    return (part) => {
      for (; done < part * plots.length; done += 1) {
        const index = itemAt(plots, done);
        land.put(index, itemAt(looks, index), pitch);
      }
    };
  }

  function zoom(from: Layout, to: Layout, frame: FieldFrame): void {
    const sharpen = sweep(range(frame.looks.length), frame, to.pitch);
    const update = (part: number) => {
      look(between(from, to, Easing.Quadratic.Out(part)));
      sharpen(part);
    };
    look(from);
    finishZoom = stage.animate({ ms: zoomMs, ease: Easing.Linear.None, update });
  }

  function showWork(layout: Layout, index: number, before: PlotLook, after: PlotLook, delay: number): void {
    const at = centreOf(cellRect(layout, { row: Math.floor(index / size.columns), column: index % size.columns }));
    const large = layout.pitch >= smallPlot;
    if (large && before.condition === 'free' && after.condition === 'thirsty') {
      effects.sow(at, layout.pitch, delay);
    } else if (large && before.condition === 'thirsty' && after.condition === 'watered') {
      effects.water(at, layout.pitch, delay);
    } else if (before.condition === 'ripe' && before.crop !== null && after.condition !== 'rotten') {
      effects.harvest(at, yard.barn, layout.pitch, delay, before.crop, itemAt(plants, before.crop).emblem);
    }
  }

  function showChanges(layout: Layout, frame: FieldFrame, previous: FieldFrame): void {
    const changed = differing(frame, previous);
    if (changed.length > 0) {
      stage.finishAnimations();
    }
    if (changed.length > mostEffects) {
      stage.animate({ ms: rippleMs, update: sweep(changed, frame, layout.pitch) });
    } else {
      changed.forEach((index, order) => {
        const [before, after] = [itemAt(previous.looks, index), itemAt(frame.looks, index)];
        const delay = order * Math.min(45, rippleMs / changed.length);
        land.change(index, before, after, layout.pitch, delay);
        if (frame.turn === previous.turn) {
          showWork(layout, index, before, after, delay);
        }
      });
    }
    if (frame.stored < previous.stored) {
      effects.earn(yard.barn, frame.coins - previous.coins);
    }
  }

  /** Another field slides in, and its plants stretch. */
  function arrive({ ruler, pitch }: Layout, { looks }: FieldFrame): void {
    const update = (part: number) => {
      land.layer.alpha = 0.3 + 0.7 * part;
      land.layer.pivot.x = ((part - 1) * ruler * 0.4) / pitch;
    };
    update(0);
    stage.animate({ ms: 220, update });
    const sown = indicesWhere(looks, ({ crop }) => crop !== null);
    if (sown.length <= mostEffects) {
      sown.forEach((index, order) => {
        const grown = itemAt(looks, index);
        land.change(index, { ...grown, stage: 'seed' }, grown, pitch, (order * rippleMs) / 2 / sown.length);
      });
    }
  }

  function showAim({ pitch }: Layout, { aim }: FieldFrame): void {
    if (!aim) {
      land.mark([], Texture.EMPTY, pitch);
      return;
    }
    const tool = { sow: itemAt(plants, aim.crop).emblem, water: wateringCan, harvest: basket }[aim.chore];
    land.mark(
      aim.plots,
      textureOf(stage, `aim ${aim.chore} ${aim.crop}`, pitch, () => aimMark(tool)),
      pitch,
    );
  }

  return {
    show(frame, previous) {
      const layout = layOut(stage.size, size, frame.camera);
      if (frame.seat !== previous?.seat || frame.field !== previous.field) {
        stage.finishAnimations();
        if (frame.camera !== previous?.camera) {
          look(layout);
        }
        const stale =
          previous?.camera.zoom === frame.camera.zoom ? differing(frame, previous) : range(frame.looks.length);
        sweep(stale, frame, layout.pitch)(1);
        if (previous) {
          arrive(layout, frame);
        }
      } else {
        if (frame.looks !== previous.looks) {
          showChanges(layout, frame, previous);
        }
        if (frame.camera.zoom !== previous.camera.zoom) {
          const from = seen;
          stage.finishAnimations();
          zoom(from, layout, frame);
        } else if (frame.camera !== previous.camera) {
          finishZoom?.();
          look(layout);
        }
      }
      showAim(layout, frame);
    },
  };
}
