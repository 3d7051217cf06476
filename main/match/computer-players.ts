import { itemAt } from '#shared/lists.ts';

export interface ComputerDeps<Action> {
  /** The seat's next actions, at least one. */
  think(seat: number, signal: AbortSignal): Promise<readonly Action[]>;
  /** Resolves once people have had time to take in the last action. */
  pace(seat: number, signal: AbortSignal): Promise<unknown>;
  /** Throws if the action is refused. */
  play(seat: number, action: Action): void;
  failed(error: unknown): void;
}

/** Plays for a match's computer seats, several at once if the game awaits several. */
export class ComputerPlayers<Action> {
  private readonly thinking = new Map<number, { stop: AbortController; done: Promise<void> }>();
  /** Set only while a computer's action is being played: what that seat means to do after it. */
  private plan: { seat: number; actions: readonly Action[] } | null = null;

  constructor(private readonly deps: ComputerDeps<Action>) {}

  /** Called after every change with the awaited computer seats. A reply that was meant for an earlier round is dropped. */
  prompt(seats: readonly number[], newRound: boolean): void {
    for (const [seat, { stop }] of this.thinking) {
      if (newRound || !seats.includes(seat)) {
        stop.abort();
        this.thinking.delete(seat);
      }
    }
    for (const seat of seats.filter((awaited) => !this.thinking.has(awaited))) {
      const stop = new AbortController();
      const done = this.move(seat, stop.signal).catch((error: unknown) => {
        if (!stop.signal.aborted) {
          this.thinking.delete(seat);
          this.deps.failed(error);
        }
      });
      this.thinking.set(seat, { stop, done });
    }
  }

  /** Resolves once no computer has anything to play. */
  async settled(): Promise<void> {
    while (this.thinking.size > 0) {
      await Promise.all([...this.thinking.values()].map(({ done }) => done));
    }
  }

  private async move(seat: number, signal: AbortSignal): Promise<void> {
    const planned = this.plan?.seat === seat ? this.plan.actions : [];
    const [actions] = await Promise.all([
      planned.length > 0 ? planned : this.deps.think(seat, signal),
      this.deps.pace(seat, signal),
    ]);
    signal.throwIfAborted();
    this.thinking.delete(seat);
    this.plan = { seat, actions: actions.slice(1) };
    try {
      this.deps.play(seat, itemAt(actions, 0));
    } finally {
      this.plan = null;
    }
  }
}
