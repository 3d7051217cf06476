import { Easing } from '@tweenjs/tween.js';
import { Container, Sprite, type Texture } from 'pixi.js';
import type { Stage } from '#renderer/stage/stage.ts';
import type { Plant } from '#shared/games/granjeros/art/plants.ts';
import type { PlotLook } from '#shared/games/granjeros/art/tile.ts';
import type { Size as FieldSize } from '#shared/games/granjeros/types.ts';
import { itemAt, range } from '#shared/lists.ts';
import type { Layout } from './layout';
import { PlotSprite, plotTexture, smallPlot } from './plot-sprite';

/** The plots, one sprite each. Its layers are measured in plots, so the camera moves them whole. */
export class Land {
  readonly layer = new Container();
  // A render group of its own, so that moving a mark does not make PixiJS batch hundreds of plot sprites again.
  private readonly still = this.layer.addChild(new Container({ isRenderGroup: true }));
  private readonly moving = this.layer.addChild(new Container());
  private readonly marks = this.layer.addChild(new Container<Sprite>());
  private readonly plots: readonly Sprite[];

  constructor(
    private readonly stage: Stage,
    private readonly size: FieldSize,
    private readonly plants: readonly Plant[],
  ) {
    this.plots = range(size.rows * size.columns).map((index) =>
      this.still.addChild(new Sprite({ x: index % size.columns, y: Math.floor(index / size.columns) })),
    );
  }

  place({ grid, pitch }: Layout): void {
    this.layer.position.set(grid.x, grid.y);
    this.layer.scale.set(pitch);
    const within = (at: number, length: number) => at > -2 * pitch && at < length + pitch;
    const { width, height } = this.stage.size;
    for (const plot of this.plots) {
      plot.visible = within(grid.x + plot.x * pitch, width) && within(grid.y + plot.y * pitch, height);
    }
  }

  /** Gives a plot its look, painted sharp for plots of `pitch` pixels. */
  put(index: number, look: PlotLook, pitch: number): void {
    const plot = itemAt(this.plots, index);
    plot.texture = plotTexture(this.stage, pitch, look, this.plantOf(look));
    plot.scale.set(1 / pitch);
  }

  /** Like `put`, but animates the change from `before`. */
  change(index: number, before: PlotLook, after: PlotLook, pitch: number, delay: number): void {
    if (pitch < smallPlot) {
      this.pop(index, after, pitch, delay);
      return;
    }
    const plot = itemAt(this.plots, index);
    const parts = this.moving.addChild(new PlotSprite(this.stage, pitch, after, this.plantOf(after)));
    this.lay(parts, index, pitch);
    plot.alpha = 0;
    parts.changeFrom(before, delay, () => {
      this.put(index, after, pitch);
      plot.alpha = 1;
      parts.destroy({ children: true });
    });
  }

  /** Lays a picture over these plots, and over no others. Its sprites are used again, since the pointer moves often. */
  mark(plots: readonly number[], texture: Texture, pitch: number): void {
    plots.forEach((index, order) => {
      const mark = this.marks.children[order] ?? this.marks.addChild(new Sprite({ anchor: 0.5 }));
      mark.texture = texture;
      this.lay(mark, index, pitch);
    });
    this.marks.children.forEach((mark, order) => (mark.visible = order < plots.length));
  }

  private pop(index: number, look: PlotLook, pitch: number, delay: number): void {
    const plot = itemAt(this.plots, index);
    const { x, y } = plot;
    const update = (part: number) => {
      const shrunk = (1 - part) * 0.5;
      plot.position.set(x + shrunk / 2, y + shrunk / 2);
      plot.scale.set((1 - shrunk) / pitch);
    };
    this.put(index, look, pitch);
    update(0);
    this.stage.animate({ ms: 380, delay, ease: Easing.Back.Out, update });
  }

  private lay(thing: Container, index: number, pitch: number): void {
    thing.position.set((index % this.size.columns) + 0.5, Math.floor(index / this.size.columns) + 0.5);
    thing.scale.set(1 / pitch);
  }

  private plantOf({ crop }: PlotLook): Plant | null {
    return crop === null ? null : itemAt(this.plants, crop);
  }
}
