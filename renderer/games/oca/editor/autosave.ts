import { signal } from '@preact/signals';
import type { Ask } from '#renderer/kit/bridge.ts';
import type { OpenedPack, PackVersion, Splice } from '#shared/games/oca/editor/channels.ts';
import { isBlank } from '#shared/games/oca/editor/form.ts';
import type { StoredQuestion } from '#shared/games/oca/editor/schemas.ts';
import type { Message } from '#shared/words/message.ts';
import type { PackText } from './editing';

/** The longest that a change waits, so that a run of keys is one write. */
const delayMs = 300;

/** The shortest run of questions to replace, to make one list the other. */
function spliceBetween(before: readonly StoredQuestion[], after: readonly StoredQuestion[]): Splice {
  const shorter = Math.min(before.length, after.length);
  let [at, tail] = [0, 0];
  while (at < shorter && before[at] === after[at]) {
    at++;
  }
  while (at + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) {
    tail++;
  }
  return { at, removed: before.length - at - tail, added: after.slice(at, after.length - tail) };
}

/** Sends a pack's changes to the library as they are made. A new pack or a copy is stored at its first change. */
export class Autosave {
  readonly version;
  /** Whether a change has yet to be stored. */
  readonly waiting = signal(false);
  /** Why the library refused the last change. */
  readonly refusal = signal<Message | null>(null);
  /** The name that was asked for last, and the one that the library gave, which differ if another pack has it. */
  readonly naming = signal<{ asked: string; given: string } | null>(null);
  private saved: PackText;
  private latest: PackText;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private sending: Promise<void> = Promise.resolve();

  constructor(
    opened: OpenedPack,
    private readonly ask: Ask,
  ) {
    this.version = signal<PackVersion | null>(opened.version);
    this.saved = this.latest = opened;
  }

  note(pack: PackText): void {
    this.latest = pack;
    if (this.changes()) {
      this.waiting.value = true;
    }
    this.timer ??= setTimeout(() => void this.flush(), delayMs);
  }

  /** Resolves once every change so far has been taken or refused. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return (this.sending = this.sending.then(() => this.send()));
  }

  /** Stores everything as a new pack, for when the one that was opened has gone or changed. */
  saveAsNew(): Promise<void> {
    this.version.value = null;
    this.saved = { ...this.saved, questions: [] };
    return this.flush();
  }

  /** What there is to store, without blank questions or a blank name. Null if the library has it already. */
  private changes(): PackText | null {
    const { saved, latest } = this;
    const name = latest.name.trim() || saved.name;
    const questions = latest.questions.filter((question) => !isBlank(question));
    const { removed, added } = spliceBetween(saved.questions, questions);
    const same = removed + added.length === 0 && name === saved.name && latest.forgiving === saved.forgiving;
    return same ? null : { name, forgiving: latest.forgiving, questions };
  }

  private async send(): Promise<void> {
    const pack = this.changes();
    let refusal = null;
    if (pack) {
      const { name, forgiving, questions } = pack;
      const version = this.version.value;
      const splice = spliceBetween(version ? this.saved.questions : [], questions);
      const result = await this.ask('oca:savePack', { version, name, forgiving, splice });
      if (result.ok) {
        this.saved = pack;
        this.version.value = result.value.version;
        this.naming.value = { asked: name, given: result.value.name };
      } else {
        refusal = result.reason;
      }
    }
    this.refusal.value = refusal;
    this.waiting.value = this.changes() !== null;
  }
}
