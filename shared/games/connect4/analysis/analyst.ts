import { isClassic, type Position } from '../board';
import { canonical, fitsBitboard } from '../solver/bitboard';
import { within, type Stop } from '../solver/prover';
import { isExact, solve, widestBounds } from '../solver/score';
import { bookScore, type Solvers } from '../solver/solvers';
import { estimateOf } from './estimate';
import { outcomeOf, type Verdict } from './verdict';

export interface Findings {
  readonly verdicts: readonly Verdict[];
  /** Whether asking again would add nothing. */
  readonly settled: boolean;
}

interface Study extends Verdict {
  /** Each try has four times the nodes of the one before. */
  readonly tries: number;
}

const firstTryNodes = 30_000;
/** The nodes that one call of `advance` searches before it reports, unless a position still lacks its first try. */
const sliceNodes = 400_000;
const mostStudies = 5000;

/** Any 7×6 position beyond the book can be solved, given some seconds. Larger boards are given up on. */
function mostTries(position: Position): number {
  if (isClassic(position)) {
    return 10;
  }
  return fitsBitboard(position) ? 5 : 3;
}

/** Studies positions a slice at a time, the least studied first, and remembers what it has found between slices. */
export class Analyst {
  private readonly studies = new Map<string, Study>();

  constructor(private readonly solvers: Solvers) {}

  /** Does one slice of work on these unfinished positions. Of equally studied ones, the earliest goes first. */
  advance(positions: readonly Position[], stop: Stop): Findings {
    if (this.studies.size > mostStudies) {
      this.studies.clear();
    }
    const subjects = positions.map((asked) => {
      const { position, key } = canonical(asked);
      const id = `${position.columns}x${position.rows} ${key}`;
      return { position, id, study: this.studies.get(id) ?? this.firstLook(position) };
    });
    const isOpen = ({ position, study }: (typeof subjects)[number]): boolean =>
      !isExact(study) && study.tries < mostTries(position);

    for (let spent = 0; !stop();) {
      const [next] = subjects.filter(isOpen).sort((a, b) => a.study.tries - b.study.tries);
      if (next === undefined || (spent >= sliceNodes && next.study.tries > 0)) {
        break;
      }
      const prover = this.solvers.prover(next.position);
      const before = prover.nodes;
      next.study = this.deepen(next.position, next.study, stop);
      spent += prover.nodes - before;
      if (!stop()) {
        this.studies.set(next.id, next.study);
      }
    }
    return {
      verdicts: subjects.map(({ study: { least, most, lean } }) => ({ least, most, lean })),
      settled: !subjects.some(isOpen),
    };
  }

  private firstLook(position: Position): Study {
    const score = bookScore(this.solvers, position);
    return { ...(score === undefined ? widestBounds(position) : { least: score, most: score }), lean: 0, tries: 0 };
  }

  private deepen(position: Position, study: Study, stop: Stop): Study {
    const prover = this.solvers.prover(position);
    const { least, most } = solve(prover, position, within(prover, firstTryNodes * 4 ** study.tries, stop), study);
    const deeper = { ...study, least, most, tries: study.tries + 1 };
    const needsEstimate = study.tries === 0 && outcomeOf(deeper) === null && !isClassic(position) && !stop();
    return needsEstimate ? { ...deeper, lean: estimateOf(position, stop).lean } : deeper;
  }
}
