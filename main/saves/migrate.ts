// Converts a journal of an earlier save format, or of a game's earlier rules, as it is read. Nothing here writes.
import { isDeepStrictEqual } from 'node:util';
import { parseJson } from '#main/storage/format.ts';
import type { Game } from '#shared/contract/game.ts';
import { patchBetween, patched, type Patch } from '#shared/contract/patch.ts';
import { entrySchema, lineOf, saveFormat } from './journal-format';
import { Timeline } from './timeline';

/** The versions that a journal was written in. */
export interface Versions {
  readonly format: number;
  readonly rules: number;
}

export function isOutdated({ format, rules }: Versions, game: Game): boolean {
  return format < saveFormat.version || rules < game.rulesVersion;
}

/** A stored set-up, state or action as today's rules have it. It is not yet checked. */
export function migrated(game: Game, part: 'setup' | 'state' | 'action', stored: unknown, rules: number): unknown {
  const migrate = rules < game.rulesVersion ? game.migrate?.[part] : undefined;
  return migrate ? migrate(stored, rules) : stored;
}

/** Format 1's record of a change: `[path, value]` sets a part, and `[path]` removes a field or cuts a list there. */
type Edit = readonly [path: readonly (string | number)[], value?: unknown];

function edited(value: unknown, edit: Edit, depth = 0): unknown {
  const key = edit[0][depth];
  if (key === undefined) {
    return edit[1];
  }
  const removes = edit.length === 1 && depth === edit[0].length - 1;
  if (Array.isArray(value) && typeof key === 'number' && key >= 0 && key <= value.length) {
    return removes ? value.slice(0, key) : value.toSpliced(key, 1, edited(value[key], edit, depth + 1));
  }
  if (value instanceof Object && !Array.isArray(value) && typeof key === 'string') {
    const { [key]: part, ...rest } = value as Record<string, unknown>;
    return removes ? rest : { ...value, [key]: edited(Object.hasOwn(value, key) ? part : undefined, edit, depth + 1) };
  }
  throw new RangeError(`No part ${edit[0].join('.')} to edit`);
}

/** An action's entry in any format. Nothing in it has been checked, so using it may throw. */
interface StoredAction {
  readonly change: readonly Edit[];
  readonly patch: Patch;
}

/**
 * A journal's entries in today's versions, line for line, so that damage keeps its line number. The old states are
 * rebuilt from the old changes, the game migrates each, and the patches are those between the results.
 */
export function migrateEntries(lines: readonly string[], game: Game, from: Versions): string[] {
  const after = (before: unknown, { change, patch }: StoredAction) =>
    from.format === 1 ? change.reduce((value, edit) => edited(value, edit), before) : patched(before, patch);
  const timeline = new Timeline<StoredAction>();
  const today = (stored: unknown) => migrated(game, 'state', stored, from.rules);
  let state: unknown;
  let justCheckpointed = false;

  const convert = (line: string): unknown => {
    const entry = Object(parseJson(line));
    const before = state;
    switch (entry.type) {
      case 'checkpoint':
        // Format 1 wrote one whenever a game was closed, if only to note the time.
        if (justCheckpointed && isDeepStrictEqual(entry.state, state)) {
          return { ...entry, type: 'paused' };
        }
        [state, justCheckpointed] = [entry.state, true];
        timeline.checkpoint(state);
        return { ...entry, state: today(state) };
      case 'action':
        [state, justCheckpointed] = [after(before, entry), false];
        timeline.add(entry);
        return {
          ...entry,
          by: from.format === 1 ? { seat: entry.seat } : entry.by,
          action: migrated(game, 'action', entry.action, from.rules),
          patch: patchBetween(today(before), today(state)),
        };
      case 'rewind':
        state = timeline.moveTo(entry.step) ? timeline.stateAt(entry.step, after) : state;
        return entry;
      default:
        return entry;
    }
  };

  const converted: string[] = [];
  try {
    lines.forEach((line) => converted.push(lineOf(entrySchema.parse(convert(line)))));
    return converted;
  } catch {
    // An empty line stands for the damage, and reading stops there.
    return [...converted, ''];
  }
}
