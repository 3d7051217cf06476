import type { Result } from '#shared/result.ts';
import { currentFarm } from '../../rules/plots';
import type { Farm, GranjerosAction, MercadoView } from '../../types';
import { cropOf } from '../contracts';
import { deliverable, sowFree } from '../plans';
import { act } from '../turns';

/** Builds up the actions of the farmer to move. Each is tried against the rules, and kept only if it is accepted. */
export class Turn {
  readonly seat: number;
  private readonly actions: GranjerosAction[] = [];

  constructor(public view: MercadoView) {
    this.seat = view.toMove ?? 0;
  }

  get farm(): Farm {
    return currentFarm(this.view);
  }

  attempt(action: GranjerosAction): boolean {
    const step = action.type === 'end' ? null : act(this.view, this.seat, action);
    if (step?.ok) {
      this.view = step.state;
      this.actions.push(action);
    }
    return step?.ok ?? false;
  }

  /** Every contract that the store can fill. */
  deliver(): void {
    deliverable(this.view).forEach((one) => this.attempt({ type: 'deliver', crop: cropOf(this.view.setup, one) }));
  }

  /** Attempts a plan's action, if it found one. */
  follow(plan: Result<GranjerosAction>): void {
    if (plan.ok) {
      this.attempt(plan.value);
    }
  }

  /** Up to so many free plots. */
  sow(crop: number, count: number): void {
    this.follow(sowFree(this.view, crop, count));
  }

  end(): GranjerosAction[] {
    return [...this.actions, { type: 'end' }];
  }
}
