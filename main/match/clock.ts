/** A match's playing time, which stands still while nobody can see the match, and one alarm set by that time. */
export class Clock {
  private runningSince: number | null = null;
  private alarm: { readonly atMs: number; ring(): void } | null = null;
  private timeout: NodeJS.Timeout | undefined;

  constructor(private bankedMs: number) {}

  get elapsedMs(): number {
    return this.bankedMs + (this.runningSince === null ? 0 : performance.now() - this.runningSince);
  }

  get alarmMs(): number | null {
    return this.alarm?.atMs ?? null;
  }

  /** Starts or stops the clock, and with it the wait for the alarm. */
  run(running: boolean): void {
    this.bankedMs = this.elapsedMs;
    this.runningSince = running ? performance.now() : null;
    this.setAlarm(this.alarm);
  }

  /** Replaces the alarm; null for none. */
  setAlarm(alarm: Clock['alarm']): void {
    clearTimeout(this.timeout);
    this.alarm = alarm;
    if (alarm && this.runningSince !== null) {
      this.timeout = setTimeout(
        () => {
          this.alarm = null;
          alarm.ring();
        },
        Math.max(0, alarm.atMs - this.elapsedMs),
      );
    }
  }
}
