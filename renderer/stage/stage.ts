import { Easing } from '@tweenjs/tween.js';
import { CanvasSource, Container, Sprite, Texture, type Application } from 'pixi.js';
import { palettes, type Palette, type Theme } from '#shared/look/tokens.ts';
import type { Size } from './geometry';

export interface Animation {
  readonly ms: number;
  readonly delay?: number;
  /** One of tween.js's `Easing` curves, or any other from 0 to 1. */
  readonly ease?: (part: number) => number;
  /** Always ends with a call for 1: at once under reduced motion, or when the animation is finished early. */
  update(part: number): void;
  done?(): void;
}

/** What a board draws. It is made anew when the size, scale, theme or language changes. */
export interface Scene<Frame> {
  /** `previous` is null the first time, when nothing should move; else animate the difference between the two. */
  show(frame: Frame, previous: Frame | null): void;
}

/** What one scene owns in the PixiJS application: its root, textures and animations. Coordinates are CSS pixels. */
export class Stage {
  readonly root = new Container();
  readonly palette: Palette;
  private readonly textures = new Map<string | symbol, Texture>();
  private readonly running = new Map<Animation, number>();
  private frameRequest: number | null = null;

  constructor(
    private readonly app: Application,
    readonly size: Size,
    /** Device pixels to a CSS pixel. Canvas shadows and blurs ignore transforms, so multiply theirs by this. */
    readonly resolution: number,
    readonly theme: Theme,
    private readonly still: () => boolean,
  ) {
    this.palette = palettes[theme];
    app.renderer.resize(size.width, size.height, resolution);
    app.stage.addChild(this.root);
  }

  /**
   * Paints a texture with the 2D canvas API, sharp at this scale, with gradients and shadows that look the same on
   * both of PixiJS's renderers. With a `key` it is painted once and shared. It is freed with the stage.
   */
  paint({ width, height }: Size, draw: (pen: CanvasRenderingContext2D) => void, key?: string): Texture {
    const known = key === undefined ? undefined : this.textures.get(key);
    if (known) {
      return known;
    }
    const canvas = document.createElement('canvas');
    canvas.width = Math.max(1, Math.ceil(width * this.resolution));
    canvas.height = Math.max(1, Math.ceil(height * this.resolution));
    // Keeps the canvas in main memory: it is painted once and copied to a texture, so the GPU would only add a
    // read-back.
    const pen = canvas.getContext('2d', { willReadFrequently: true });
    if (pen) {
      pen.scale(this.resolution, this.resolution);
      draw(pen);
    }
    const texture = new Texture({ source: new CanvasSource({ resource: canvas, resolution: this.resolution }) });
    this.textures.set(key ?? Symbol(), texture);
    return texture;
  }

  /** A painted sprite that covers the whole stage. */
  backdrop(draw: (pen: CanvasRenderingContext2D) => void): Sprite {
    return new Sprite(this.paint(this.size, draw));
  }

  /** Like `paint`, with the pen's origin at the texture's centre. */
  paintCentred(size: Size, draw: (pen: CanvasRenderingContext2D) => void, key?: string): Texture {
    const centred = (pen: CanvasRenderingContext2D) => {
      pen.translate(pen.canvas.width / this.resolution / 2, pen.canvas.height / this.resolution / 2);
      draw(pen);
    };
    return this.paint(size, centred, key);
  }

  /** A sprite of a painted texture, anchored at its centre, where the pen's origin is too. */
  sprite(size: Size, draw: (pen: CanvasRenderingContext2D) => void, key?: string): Sprite {
    return new Sprite({ texture: this.paintCentred(size, draw, key), anchor: 0.5 });
  }

  /** Returns a function that finishes it early. Finish an animation before destroying what it moves. */
  animate(animation: Animation): () => void {
    this.running.set(animation, performance.now() + (animation.delay ?? 0));
    if (this.still()) {
      this.finish(animation);
    }
    this.redraw();
    return () => this.finish(animation);
  }

  finishAnimations(): void {
    for (const animation of this.running.keys()) {
      this.finish(animation);
    }
  }

  /** Asks for one frame. `show` and animations do so by themselves. */
  redraw(): void {
    this.app.canvas.dataset.drawing = '';
    this.frameRequest ??= requestAnimationFrame(() => this.draw());
  }

  /** Draws now: a canvas that has just been resized is blank, and would flicker until the next frame. */
  draw(): void {
    const now = performance.now();
    for (const [animation, start] of this.running) {
      const part = (now - start) / animation.ms;
      if (part >= 1) {
        this.finish(animation);
      } else if (part >= 0) {
        animation.update((animation.ease ?? Easing.Quadratic.Out)(part));
      }
    }
    this.app.render();
    this.cancelFrame();
    if (this.running.size > 0) {
      this.redraw();
    }
  }

  destroy(): void {
    this.cancelFrame();
    this.running.clear();
    this.root.destroy({ children: true });
    this.textures.forEach((texture) => texture.destroy(true));
  }

  private finish(animation: Animation): void {
    if (this.running.delete(animation)) {
      animation.update(1);
      animation.done?.();
      this.redraw();
    }
  }

  private cancelFrame(): void {
    cancelAnimationFrame(this.frameRequest ?? 0);
    this.frameRequest = null;
    delete this.app.canvas.dataset.drawing;
  }
}
