// Plays `medio` and `avanzado` against the level below, and fails if one scores under 80%.
// Usage: npx tsx scripts/bench/connect4-levels.ts [SIZE...]
import { parseSize } from '#shared/games/connect4/notation.ts';
import { unwrap } from '#shared/result.ts';
import { computer, duel } from './connect4-games';

const pairs = [
  ['medio', 'iniciado'],
  ['avanzado', 'medio'],
] as const;

const asked = process.argv.slice(2);
for (const size of asked.length > 0 ? asked : ['7x6', '10x10']) {
  for (const [stronger, weaker] of pairs) {
    duel(`${size} ${stronger} against ${weaker}`, unwrap(parseSize(size)), computer(stronger), computer(weaker), 0.8);
  }
}
