/** Each limit on messages is a connection's own, since a whole class may share one address. */
export const limits = {
  guests: 400,
  /** A guest's open tabs. One more closes the oldest. */
  tabs: 3,
  messages: { burst: 60, perSecond: 20 },
  /** Messages past the rate, in a row, at which the connection is cut. */
  flood: 200,
  /** For each address. Trying every code would take eleven days. */
  wrongCodes: { burst: 60, perSecond: 1 },
} as const;

/** An allowance that is spent one at a time, and comes back at a steady rate up to its `burst`. */
export class Allowance {
  private left: number;
  private at = performance.now();

  constructor(private readonly rate: { readonly burst: number; readonly perSecond: number }) {
    this.left = rate.burst;
  }

  get spent(): boolean {
    const now = performance.now();
    this.left = Math.min(this.rate.burst, this.left + ((now - this.at) / 1000) * this.rate.perSecond);
    this.at = now;
    return this.left < 1;
  }

  /** False if there is none left. */
  take(): boolean {
    const taken = !this.spent;
    this.left -= Number(taken);
    return taken;
  }
}
