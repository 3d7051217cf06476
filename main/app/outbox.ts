import type { Notice, Preview, Push } from '#shared/protocol/session.ts';
import type { Message } from '#shared/words/message.ts';

/** What main tells the owner's page. Notices and a preview that arise before there is a page to hear them wait for it. */
export class Outbox {
  private waiting: Notice[] | null = [];
  private preview: Preview | null = null;
  private readonly toldOnce = new Set<string>();

  constructor(readonly push: (push: Push) => void) {}

  notify(message: Message, tone: Notice['tone']): void {
    if (this.waiting) {
      this.waiting.push({ message, tone });
    } else {
      this.push({ type: 'notice', notice: { message, tone } });
    }
  }

  /** Shows each warning once in a run, since a file's problem is found again whenever the library is listed. */
  warnOnce(message: Message): void {
    const identity = JSON.stringify(message);
    if (!this.toldOnce.has(identity)) {
      this.toldOnce.add(identity);
      this.notify(message, 'warning');
    }
  }

  showPreview(preview: Preview): void {
    if (this.waiting) {
      this.preview = preview;
    } else {
      this.push({ type: 'preview', preview });
    }
  }

  /** A page has started: it gets what was waiting, and from now on everything goes straight to it. */
  collect(): { notices: Notice[]; preview: Preview | null } {
    const collected = { notices: this.waiting ?? [], preview: this.preview };
    this.waiting = null;
    this.preview = null;
    return collected;
  }
}
