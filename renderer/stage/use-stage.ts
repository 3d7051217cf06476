import { signal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { language } from '#renderer/kit/session.ts';
import { reducedMotion, theme } from '#renderer/kit/theme.ts';
import { application, startApplication } from './application';
import type { Size } from './geometry';
import { Stage, type Scene } from './stage';

/** PixiJS does not follow the display's scale, which changes with zoom and from one monitor to another. */
const pixelRatio = signal(devicePixelRatio);

function followPixelRatio(): void {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followPixelRatio, { once: true });
}
followPixelRatio();

/** Puts the canvas in `holder`, keeps a scene on it, and shows that scene each new frame. */
export function useStage<Frame>(
  holder: RefObject<HTMLElement | null>,
  size: Size | null,
  makeScene: (stage: Stage, first: Frame) => Scene<Frame>,
  frame: Frame,
): void {
  const live = useRef<{ stage: Stage; scene: Scene<Frame>; shown: Frame } | null>(null);
  const app = application.value;
  const ratio = pixelRatio.value;
  const look = theme.value;

  useLayoutEffect(() => {
    if (!app || !size) {
      void startApplication();
      return undefined;
    }
    const stage = new Stage(app, size, ratio, look, () => reducedMotion.peek());
    // Whole device pixels, so that the browser never resamples the picture.
    app.canvas.style.width = `${app.canvas.width / ratio}px`;
    app.canvas.style.height = `${app.canvas.height / ratio}px`;
    holder.current?.replaceChildren(app.canvas);
    const scene = makeScene(stage, frame);
    scene.show(frame, null);
    stage.draw();
    live.current = { stage, scene, shown: frame };
    return () => {
      live.current = null;
      stage.destroy();
    };
  }, [app, size, ratio, look, language.value, makeScene]);

  useLayoutEffect(() => {
    const { current } = live;
    if (current && current.shown !== frame) {
      current.scene.show(frame, current.shown);
      current.shown = frame;
      current.stage.redraw();
    }
  }, [frame]);
}
