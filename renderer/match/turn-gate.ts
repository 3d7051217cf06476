import { signal } from '@preact/signals';
import { gestureMs } from '#renderer/kit/gestures.ts';

/** However fast someone keeps pressing, input is accepted again at most this long after the hand-over ends. */
const longestBurstMs = 1500;

/**
 * Keeps input that was meant for one turn out of the next. It is shut while the turn is handed over, and it stays shut
 * through a burst of presses that began too soon, since those were all made without looking.
 */
export class TurnGate {
  readonly shut = signal(false);
  private opensAt = 0;
  private lastTurnedAway = -Infinity;
  private timer: number | undefined;

  /** A person's turn begins, with a hand-over of this long. */
  begin(ms: number): void {
    this.opensAt = performance.now() + ms;
    this.schedule();
  }

  /** Records input that came too soon, which keeps the gate shut a little longer. */
  turnAway(): void {
    this.lastTurnedAway = performance.now();
    this.schedule();
  }

  /** Reads the clock rather than `shut`, whose timer may fire late on a busy page. */
  get isOpen(): boolean {
    return this.msLeft <= 0;
  }

  private get msLeft(): number {
    const burstEnds = Math.min(this.lastTurnedAway + gestureMs, this.opensAt + longestBurstMs);
    return Math.max(this.opensAt, burstEnds) - performance.now();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    this.shut.value = !this.isOpen;
    if (this.shut.peek()) {
      this.timer = window.setTimeout(() => this.schedule(), Math.ceil(this.msLeft));
    }
  }
}
