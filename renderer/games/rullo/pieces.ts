import { Easing } from '@tweenjs/tween.js';
import { Container } from 'pixi.js';
import { cellRect, centreOf, type Point } from '#renderer/stage/geometry.ts';
import type { Stage } from '#renderer/stage/stage.ts';
import { faceSprite, sideSprite, socketSprite, tabSprite, targetSprite, tileHeight, veilSprite } from './art';
import { cellAt, type Layout } from './layout';

/** Returns a function that animates a number from its present value to a new one, so fast input never makes it jump. */
export function follower(stage: Stage, first: number, ms: number, draw: (value: number) => void) {
  let [value, goal] = [first, first];
  draw(value);
  return (next: number): void => {
    if (next !== goal) {
      const from = value;
      goal = next;
      const update = (part: number) => goal === next && draw((value = from + (next - from) * part));
      stage.animate({ ms, ease: Easing.Cubic.Out, update });
    }
  };
}

export interface TileState {
  readonly on: boolean;
  readonly locked: boolean;
  /** Dimmed, so that a hint's line stands out. */
  readonly faded: boolean;
}

/** A number tile, which sinks into its socket when it is switched off. */
export function makeTile(stage: Stage, layout: Layout, cell: number, value: number, first: TileState) {
  const { pitch } = layout;
  const home = centreOf(cellRect(layout, cellAt(layout.size, cell)));
  const socket = socketSprite(stage, layout, value, first.locked);
  const side = sideSprite(stage, layout, first.locked);
  const face = faceSprite(stage, layout, value, first.locked);
  const veil = veilSprite(stage, layout);
  const root = new Container({ children: [socket, side, face, veil], position: home });
  let { locked } = first;

  // The face travels down for the first part of a press, and fades into the socket in the rest.
  const press = follower(stage, first.on ? 0 : 1, 260, (depth) => {
    face.y = -tileHeight * pitch * Math.max(0, 1 - depth / 0.6);
    face.alpha = Math.min(1, (1 - depth) / 0.4);
    face.visible = depth < 1;
    side.visible = depth < 0.6;
    socket.visible = depth > 0.6;
  });
  const fade = follower(stage, first.faded ? 1 : 0, 200, (part) => {
    veil.alpha = 0.55 * part;
    veil.visible = part > 0;
  });

  function relock(): void {
    const looks = [
      [socket, socketSprite(stage, layout, value, locked)],
      [side, sideSprite(stage, layout, locked)],
      [face, faceSprite(stage, layout, value, locked)],
    ] as const;
    for (const [sprite, look] of looks) {
      sprite.texture = look.texture;
      look.destroy();
    }
    stage.animate({ ms: 180, update: (part) => root.scale.set(1 - 0.1 * Math.sin(Math.PI * part)) });
  }

  return {
    root,
    show(state: TileState): void {
      if (state.locked !== locked) {
        locked = state.locked;
        relock();
      }
      press(state.on ? 0 : 1);
      fade(state.faded ? 1 : 0);
    },
    /** What a locked tile does when it is pressed. */
    rattle(): void {
      const update = (part: number) => (root.x = home.x + Math.sin(part * 4 * Math.PI) * (1 - part) * pitch * 0.07);
      stage.animate({ ms: 280, ease: Easing.Linear.None, update });
    },
    hop(delay: number): void {
      const update = (part: number) => (root.y = home.y - Math.sin(part * Math.PI) * pitch * 0.16);
      stage.animate({ ms: 380, delay, ease: Easing.Sinusoidal.InOut, update });
    },
  };
}

export interface TargetState {
  readonly met: boolean;
  /** What is left to remove, for the tab under the target; null for no tab. */
  readonly excess: number | null;
}

/** One end of a line. Its rosette unfolds over the ring while the line is met. */
export function makeTarget(
  stage: Stage,
  layout: Layout,
  position: Point,
  amount: number,
  tabbed: boolean,
  first: TargetState,
) {
  const ring = targetSprite(stage, layout, amount, false, tabbed);
  const rosette = targetSprite(stage, layout, amount, true, tabbed);
  const tab = new Container();
  const unfold = follower(stage, first.met ? 1 : 0, 320, (part) => {
    ring.visible = part < 1;
    rosette.alpha = part;
    rosette.rotation = (part - 1) * 0.5;
    rosette.scale.set(0.7 + 0.3 * part + 0.25 * Math.sin(part * Math.PI));
  });
  const show = ({ met, excess }: TargetState) => {
    unfold(met ? 1 : 0);
    tab.removeChildren().forEach((old) => old.destroy());
    if (excess !== null) {
      tab.addChild(tabSprite(stage, layout, excess));
    }
  };
  show(first);
  return { root: new Container({ children: [ring, rosette, tab], position }), show };
}
