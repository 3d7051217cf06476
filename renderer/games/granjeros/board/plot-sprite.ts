import { Easing } from '@tweenjs/tween.js';
import { Container, type Sprite, type Texture } from 'pixi.js';
import { write, type Pen } from '#renderer/stage/pen.ts';
import type { Stage } from '#renderer/stage/stage.ts';
import { placed } from '#shared/games/granjeros/art/drawing.ts';
import type { Plant } from '#shared/games/granjeros/art/plants.ts';
import { rootY, soil } from '#shared/games/granjeros/art/stages.ts';
import { badgeInk, lookKey, tileOf, type PlotLook, type Tile } from '#shared/games/granjeros/art/tile.ts';
import { paint, spriteOf } from './paint';

/**
 * Below this many pixels a plot's details cannot be made out, so it shows only what it needs, drawn larger, and is
 * animated as a single sprite.
 */
export const smallPlot = 40;

function paintBadges(pen: Pen, { badges, need, figure }: Tile, pitch: number): void {
  paint(pen, pitch < smallPlot ? placed(need, 22, 22, 1.65) : badges, pitch);
  if (figure && pitch >= smallPlot) {
    const unit = pitch / 100;
    write(pen, figure.text, { x: figure.x * unit, y: figure.y * unit }, figure.size * unit, badgeInk);
  }
}

/** A plot at rest, as one picture. */
export function plotTexture(stage: Stage, pitch: number, look: PlotLook, kind: Plant | null): Texture {
  const draw = (pen: Pen) => {
    const tile = tileOf(look, kind);
    pen.translate(pitch / 2, pitch / 2);
    paint(pen, [...tile.soil, ...tile.plant], pitch);
    paintBadges(pen, tile, pitch);
  };
  return stage.paint({ width: pitch, height: pitch }, draw, `plot ${lookKey(look)} ${pitch}`);
}

/** A plot while it changes: its soil, and any plant and badges, each of which can move by itself. */
export class PlotSprite extends Container {
  private readonly soil: Sprite;
  private readonly plant: Sprite | undefined;
  private readonly badges: Sprite | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly pitch: number,
    private readonly look: PlotLook,
    kind: Plant | null,
  ) {
    super();
    // A function, so that the drawing is built only if its texture has not been painted yet.
    const tile = () => tileOf(look, kind);
    this.soil = this.addChild(spriteOf(stage, `soil ${look.condition}`, pitch, () => tile().soil));
    if (look.stage) {
      this.plant = this.addChild(spriteOf(stage, `plant ${look.crop} ${look.stage}`, pitch, () => tile().plant));
      this.plant.anchor.y = 0.5 + rootY / 100;
      this.plant.y = (pitch * rootY) / 100;
    }
    if (look.condition !== 'free') {
      const draw = (pen: Pen) => paintBadges(pen, tile(), pitch);
      this.badges = this.addChild(
        stage.sprite({ width: pitch, height: pitch }, draw, `badges ${lookKey(look)} ${pitch}`),
      );
    }
  }

  /** Animates the change from `before`: the soil darkens, the plant springs up or sags, and the badges follow. */
  changeFrom(before: PlotLook, delay: number, done: () => void): void {
    const { stage, condition } = this.look;
    const dies = stage === 'wilted' || stage === 'rotten';
    const [across, up] =
      stage === before.stage ? [1.12, 0.86] : dies ? [0.9, 1.5] : before.stage ? [0.65, 0.6] : [0, 0];
    const soaks = condition === 'watered' && before.condition === 'thirsty';
    if (soaks) {
      this.addChildAt(
        spriteOf(this.stage, 'soil free', this.pitch, () => soil('dry')),
        0,
      );
    }
    const fading = [this.badges, soaks ? this.soil : undefined].filter((sprite) => sprite !== undefined);
    const update = (part: number) => {
      this.plant?.scale.set(across + (1 - across) * part, up + (1 - up) * part);
      fading.forEach((sprite) => (sprite.alpha = Math.min(1, part)));
    };
    update(0);
    const ease = dies ? Easing.Bounce.Out : Easing.Back.Out;
    this.stage.animate({ ms: 380, delay, ease, update, done });
  }
}
