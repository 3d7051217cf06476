import type { GameEvent } from '#shared/contract/game.ts';
import { say } from '#shared/contract/messages.ts';
import { ok, refuse, type Result } from '#shared/result.ts';
import type { Message } from '#shared/words/message.ts';

/** Something that a seat may do only if another agrees, such as taking a move back. */
export interface Proposal<Client> {
  readonly client: Client;
  readonly seat: number;
  readonly question: Message;
  carryOut(): Result<void>;
}

interface ConsentDeps<Client> {
  mayDecide(client: Client): boolean;
  changed(events: readonly GameEvent[]): void;
}

/** A match's one open proposal. The first answer decides it, and it lapses when the game moves on. */
export class Consent<Client> {
  proposal: Proposal<Client> | null = null;
  /** Who has been turned down in this position, and may not pester the others. */
  private readonly declined = new Set<Client>();

  constructor(private readonly deps: ConsentDeps<Client>) {}

  ask(proposal: Proposal<Client>): Result<void> {
    if (this.declined.has(proposal.client)) {
      return refuse(say('alreadyDeclined'));
    }
    if (this.proposal && this.proposal.client !== proposal.client) {
      return refuse(say('alreadyAsking'));
    }
    this.proposal = proposal;
    this.deps.changed([]);
    return ok(undefined);
  }

  partOf(client: Client): 'asks' | 'decides' | 'watches' {
    if (client === this.proposal?.client) {
      return 'asks';
    }
    return this.deps.mayDecide(client) ? 'decides' : 'watches';
  }

  /** Whoever made the proposal can only withdraw it. */
  answer(client: Client, agree: boolean): Result<void> {
    const [proposal, part] = [this.proposal, this.partOf(client)];
    if (!proposal) {
      return refuse(say('nothingAsked'), 'stale');
    }
    if (part === 'watches' || (part === 'asks' && agree)) {
      return refuse(say('notYourSeat'), 'forbidden');
    }
    if (agree) {
      return proposal.carryOut();
    }
    this.proposal = null;
    if (part === 'decides') {
      this.declined.add(proposal.client);
    }
    this.deps.changed(part === 'decides' ? [say('declined', { player: { seat: proposal.seat } })] : []);
    return ok(undefined);
  }

  forget(): void {
    this.proposal = null;
    this.declined.clear();
  }
}
