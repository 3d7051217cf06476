/** Two presses this close together are one gesture: the player has had no time to see what the first one did. */
export const gestureMs = 350;

/** Keys that only move about or zoom, and so may repeat while they are held. */
const travels = /^(Arrow.+|Page.+|Tab|Home|End|[-+=])$/;

/** Keys that press or close whatever has the focus, which their first tap may have moved. */
const activates = /^(Enter| |Escape)$/;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guardKeys(): void {
  let last: Pick<KeyboardEvent, 'key' | 'target' | 'timeStamp'> = { key: '', target: null, timeStamp: 0 };
  const isEcho = ({ key, target, timeStamp, repeat }: KeyboardEvent) => {
    if (!(target instanceof Element)) {
      return false;
    }
    if (repeat) {
      const writes = target === last.target && target.matches('input, textarea') && !/^(Enter|Escape)$/.test(key);
      return !writes && !travels.test(key);
    }
    const secondTap = key === last.key && timeStamp - last.timeStamp < gestureMs && target !== last.target;
    return secondTap && activates.test(key) && target.closest('dialog, [role=application]') !== null;
  };
  const listen = (event: KeyboardEvent) => {
    if (isEcho(event)) {
      swallow(event);
    } else if (!event.repeat) {
      last = { key: event.key, target: event.target, timeStamp: event.timeStamp };
    }
  };
  addEventListener('keydown', listen, true);
  // A click or some writing between two presses makes them two gestures.
  for (const between of ['pointerdown', 'input']) {
    addEventListener(between, () => (last = { ...last, key: '' }), true);
  }
}

function guardClicks(): void {
  let first: Element | null = null;
  let isEcho = false;
  // `detail` counts clicks by the system's own double-click time, which people with slow hands can lengthen.
  const press = (event: MouseEvent) => {
    const target = event.target instanceof Element ? event.target : null;
    const control = target?.closest('button, .board-canvas, [data-once]');
    first = event.detail > 1 ? first : (control ?? target);
    isEcho = event.detail > 1 && (first !== (control ?? target) || control?.matches('[data-repeats]') === false);
    if (isEcho) {
      swallow(event);
    }
  };
  addEventListener('mousedown', press, true);
  addEventListener('click', (event) => isEcho && event.detail > 1 && swallow(event), true);
}

/**
 * Makes one gesture one action, on every screen. A held key acts once, unless it navigates or types. A double click
 * presses a button or a board once, unless that has `data-repeats`. A quick second click or key press never reaches a
 * control that the first one brought up.
 */
export function guardGestures(): void {
  guardKeys();
  guardClicks();
}
