/** The line of play: every action, those undone but not yet replaced included, and the state at any step of it. */
export class Timeline<Item> {
  private readonly actions: Item[] = [];
  private readonly checkpoints = new Map<number, unknown>();
  private cursor = 0;

  /** How many actions are in force. */
  get step(): number {
    return this.cursor;
  }

  /** Those in force, and after them those that can be redone. */
  get all(): readonly Item[] {
    return this.actions;
  }

  get played(): readonly Item[] {
    return this.cursor === this.actions.length ? this.actions : this.actions.slice(0, this.cursor);
  }

  add(action: Item): void {
    for (let undone = this.actions.length; undone > this.cursor; undone--) {
      this.checkpoints.delete(undone);
    }
    this.actions.length = this.cursor;
    this.cursor = this.actions.push(action);
  }

  checkpoint(state: unknown): void {
    this.checkpoints.set(this.cursor, state);
  }

  /** False, and no move, if there is no such step. */
  moveTo(step: number): boolean {
    const exists = step <= this.actions.length;
    this.cursor = exists ? step : this.cursor;
    return exists;
  }

  /** The nearest checkpoint, taken through each later action by `after`. No rule is run, and the result is not yet checked. */
  stateAt(step: number, after: (state: unknown, action: Item) => unknown): unknown {
    let from = step;
    while (from > 0 && !this.checkpoints.has(from)) {
      from--;
    }
    return this.actions.slice(from, step).reduce(after, this.checkpoints.get(from));
  }
}
