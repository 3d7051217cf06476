import { outcomes, type Game, type RecordKind } from '#shared/contract/game.ts';
import { idSchema } from '#shared/contract/snapshot.ts';
import { messageSchema } from '#shared/words/schema.ts';
import * as z from '#shared/zod.ts';

const endings = [...outcomes, 'abandoned'] as const;

/** How one game ended for one seat: a line of a player's ledger. */
export const tallySchema = z.object({
  match: idSchema,
  seat: z.int(),
  game: z.string(),
  category: z.string(),
  outcome: z.enum(endings),
  score: z.number().nullable(),
  assisted: z.boolean(),
  /** Time spent playing. */
  ms: z.number(),
  at: z.number().min(0).max(8e15),
});
export type Tally = z.infer<typeof tallySchema>;

const countsSchema = z.object({
  /** Every game that reached an ending; an abandoned one did not. */
  played: z.int(),
  outcomes: z.record(z.enum(endings), z.int()),
  assistedWins: z.int(),
  streak: z.int(),
  longestStreak: z.int(),
});
export type Counts = z.infer<typeof countsSchema>;

export const gameStatisticsSchema = z.object({
  game: z.string(),
  total: countsSchema,
  categories: z.array(
    z.object({
      id: z.string(),
      name: messageSchema,
      counts: countsSchema,
      bests: z.array(z.object({ name: messageSchema, of: z.enum(['score', 'time']), value: z.number() })),
    }),
  ),
  /** Running totals after a game, oldest first, thinned to what a chart can show. */
  history: z.array(z.object({ at: z.number(), played: z.int(), won: z.int() })),
});
export type GameStatistics = z.infer<typeof gameStatisticsSchema>;

const chartPoints = 60;

/** A streak is wins in a row. An abandoned game neither adds to it nor breaks it. */
function count(tallies: readonly Tally[]): Counts {
  const totals = { won: 0, lost: 0, draw: 0, solved: 0, abandoned: 0 };
  let streak = 0;
  let longestStreak = 0;
  for (const { outcome } of tallies) {
    totals[outcome]++;
    if (outcome !== 'abandoned') {
      streak = outcome === 'won' ? streak + 1 : 0;
      longestStreak = Math.max(longestStreak, streak);
    }
  }
  const assistedWins = tallies.filter(({ outcome, assisted }) => outcome === 'won' && assisted).length;
  return { played: tallies.length - totals.abandoned, outcomes: totals, assistedWins, streak, longestStreak };
}

/** Only an unassisted win sets a record. */
function best({ name, of, better }: RecordKind, tallies: readonly Tally[]) {
  const values = tallies
    .filter(({ outcome, assisted, score }) => outcome === 'won' && !assisted && score !== null)
    .map(({ ms, score }) => (of === 'time' ? ms : Number(score)));
  const pick = better === 'lower' ? Math.min : Math.max;
  return values.length === 0 ? [] : [{ name, of, value: values.reduce((kept, value) => pick(kept, value)) }];
}

function history(tallies: readonly Tally[]): GameStatistics['history'] {
  let won = 0;
  const points = tallies
    .filter(({ outcome }) => outcome !== 'abandoned')
    .map(({ at, outcome }, index) => ({ at, played: index + 1, won: (won += Number(outcome === 'won')) }));
  const every = Math.ceil(points.length / chartPoints);
  return points.filter((_, index) => (points.length - 1 - index) % every === 0);
}

export function statisticsOf(game: Game, ledger: readonly Tally[]): GameStatistics {
  const tallies = ledger.filter((tally) => tally.game === game.id).toSorted((a, b) => a.at - b.at);
  const categories = [...new Set(tallies.map(({ category }) => category))].map((id) => {
    const own = tallies.filter(({ category }) => category === id);
    const bests = game.statistics.records.flatMap((kind) => best(kind, own));
    return { id, name: game.statistics.categoryName(id), counts: count(own), bests };
  });
  return { game: game.id, total: count(tallies), categories, history: history(tallies) };
}
