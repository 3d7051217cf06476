import { createInterface } from 'node:readline';
import type { Terminal, TerminalPlay } from '#main/games/terminal.ts';
import type { Match } from '#main/match/match.ts';
import { parseCommand } from '#shared/games/granjeros/commands.ts';
import { asPrinted } from '#shared/games/granjeros/crop-names.ts';
import { accountLines } from '#shared/games/granjeros/mercado/report.ts';
import { say as sayRules } from '#shared/games/granjeros/messages.ts';
import { marketLines, statusLines } from '#shared/games/granjeros/report.ts';
import { cautionsFor } from '#shared/games/granjeros/rules/cautions.ts';
import { currentFarm } from '#shared/games/granjeros/rules/plots.ts';
import { announcements } from '#shared/games/granjeros/rules/rules.ts';
import {
  isMercado,
  type GranjerosAction,
  type GranjerosSetup,
  type GranjerosState,
  type GranjerosView,
} from '#shared/games/granjeros/types.ts';
import { itemAt } from '#shared/lists.ts';
import type { Message, Value } from '#shared/words/message.ts';
import { say } from './messages';
import { drawFields } from './text-field';

export type GranjerosMatch = Match<GranjerosSetup, GranjerosState, GranjerosAction, GranjerosView>;

interface Answer {
  readonly ok: boolean;
  readonly lines: readonly Message[];
  readonly leaves?: boolean;
  /** Whether the player asked to see the farm. */
  readonly looks?: boolean;
}

function isYes(typed: string | null): boolean {
  return /^(s|s[ií]|y|yes)$/i.test(typed ?? '');
}

/** A match played by typed lines. It asks questions only of a person at a keyboard, and never with `json`. */
export class FarmConsole {
  private readonly interactive: boolean;

  constructor(
    private readonly match: GranjerosMatch,
    private readonly connection: TerminalPlay,
    private readonly terminal: Pick<Terminal, 'input' | 'output' | 'words' | 'print' | 'tell'>,
    private readonly json: boolean,
  ) {
    this.interactive = terminal.input.isTTY === true && !json;
  }

  /** Plays until the game ends, the player leaves or the input does. */
  async run(): Promise<void> {
    const { match, terminal } = this;
    this.show(this.match.over ? [] : [say('welcome'), ...(isMercado(this.view) ? [] : marketLines(this.view))]);
    this.show(match.record.resigned === null ? announcements(this.view) : [sayRules('over')]);
    this.show(await this.connection.events());
    this.showFarm(true);
    const reader = createInterface({
      input: terminal.input,
      output: this.interactive ? terminal.output : undefined,
      crlfDelay: Infinity,
    });
    const lines = reader[Symbol.asyncIterator]();
    let open = true;
    reader.once('close', () => (open = false));
    const ask = async (prompt: string) => {
      if (this.interactive && open) {
        reader.setPrompt(prompt);
        reader.prompt();
      }
      const next = await lines.next();
      return next.done ? null : next.value.replace(/^\uFEFF/, '').trim();
    };
    try {
      // A program piping in commands with --json expects one reply to each, even after the game is over.
      while (!this.match.over || (this.json && !terminal.input.isTTY)) {
        const line = await ask('> ');
        if (line === null || (line !== '' && (await this.play(line, ask)).leaves)) {
          return;
        }
      }
    } finally {
      reader.close();
    }
  }

  private get view(): GranjerosView {
    return this.match.view('host');
  }

  private async play(line: string, ask: (prompt: string) => Promise<string | null>): Promise<Answer> {
    const before = this.view;
    const cautions = this.cautionsOn(line);
    if (!this.interactive && cautions[0]?.key === 'wouldWasteSeed') {
      // Programs rely on what a sowing prints, so this warning goes to standard error.
      this.terminal.tell(asPrinted(itemAt(cautions.splice(0), 0)));
    }
    this.show(cautions);
    const goesAhead = !this.interactive || cautions.length === 0 || isYes(await ask(this.words(say('confirm'))));
    const answer = goesAhead ? await this.answer(line) : { ok: false, lines: [say('cancelled')] };
    const after = this.view;
    if (this.json) {
      // Once the game is over, report the farm of the last seat held by a person.
      const seat = after.toMove ?? this.match.record.seats.findLastIndex(({ kind }) => kind === 'person');
      const { coins, water } = after.farms[seat] ?? currentFarm(after);
      const message = [...cautions, ...answer.lines].map((said) => this.words(said)).join('\n');
      this.terminal.print(JSON.stringify({ ok: answer.ok, message, turn: after.turn, coins, water }));
    } else if (!answer.ok) {
      answer.lines.forEach((said) => this.terminal.tell(asPrinted(said)));
    } else {
      this.show(answer.lines);
      const newTurn = after.turn !== before.turn || after.toMove !== before.toMove;
      if (newTurn || (this.interactive && after.farms !== before.farms)) {
        this.showFarm(newTurn);
      } else if (answer.looks) {
        this.show(drawFields(after.setup, currentFarm(after)));
      }
    }
    return answer;
  }

  private cautionsOn(line: string): Message[] {
    const state = this.view;
    const parsed = parseCommand(line, state);
    const actions = parsed.ok && parsed.value.kind === 'act' && !this.match.over ? parsed.value.actions : [];
    return actions.flatMap((action) => cautionsFor(state, action));
  }

  private async answer(line: string): Promise<Answer> {
    const reply = await this.connection.command(line);
    if (!reply.ok) {
      return { ok: false, lines: [reply.reason] };
    }
    switch (reply.value.kind) {
      case 'done':
        return { ok: true, lines: await this.connection.events() };
      case 'tell':
        return { ok: true, lines: reply.value.lines, looks: reply.value.lines[0]?.key === 'standing' };
      case 'save':
        return this.save();
      case 'leave':
        // Without --json, the save's path is printed later, as the command exits.
        return { ...(this.json ? await this.save() : { ok: true, lines: [] }), leaves: true };
    }
  }

  private async save(): Promise<Answer> {
    const ok = await this.connection.context.disk.flush();
    return { ok, lines: [say(ok ? 'saved' : 'notSaved', { path: this.match.save.log.file })] };
  }

  private showFarm(newTurn: boolean): void {
    const state = this.view;
    if (!this.match.over) {
      // Mercado's prices move, so each turn opens with them.
      const prices = newTurn && isMercado(state) ? ['', ...marketLines(state)] : [];
      this.show([...prices, '', ...drawFields(state.setup, currentFarm(state)), ...statusLines(state)]);
      return;
    }
    const coins = state.farms.map((farm) => farm.coins);
    const ranked = [...coins.keys()].toSorted((one, other) => itemAt(coins, other) - itemAt(coins, one));
    const standing = (seat: number) => {
      const own = itemAt(coins, seat);
      return say('standing', { place: coins.filter((other) => other > own).length + 1, player: { seat }, coins: own });
    };
    this.show(isMercado(state) ? [...ranked.flatMap((seat) => ['', ...accountLines(state, seat)]), ''] : []);
    this.show(ranked.map(standing));
  }

  private show(lines: readonly Value[]): void {
    if (!this.json) {
      lines.forEach((line) => this.terminal.print(this.words(line)));
    }
  }

  private words(value: Value): string {
    const said = typeof value === 'object' && 'key' in value ? this.match.record.named(value) : value;
    return this.terminal.words(asPrinted(said));
  }
}
