import { isClassic, type Position } from '../board';
import { bestMoves } from '../engine/best-moves';
import { canonical, fitsBitboard } from '../solver/bitboard';
import { within, type Stop } from '../solver/prover';
import { isExact, solve, widestBounds } from '../solver/score';
import { inBook, type Solvers } from '../solver/solvers';
import { outcomeOf, type Verdict } from './verdict';

export interface Finding extends Verdict {
  /** A move proven to score at least `least` if one is known, else the one that looks best. */
  readonly column: number | null;
}

export interface Findings {
  readonly findings: readonly Finding[];
  /** Whether asking again would add nothing. */
  readonly settled: boolean;
}

/** `score` seeks the exact score. `outcome` settles for who wins if finding out how soon would take long. */
export type Goal = 'score' | 'outcome';

interface Study extends Finding {
  /** Each try has four times the nodes of the one before. */
  readonly tries: number;
}

const firstTryNodes = 30_000;
const estimate = { depth: Infinity, nodes: 20_000, slack: 0 };
/** An estimate of this size, about the worth of a decisive threat, gives a `lean` of about 0.75. */
const estimateScale = 120;
const triesForScore = 5;
/** The nodes that one call of `advance` searches before it reports, unless a position still lacks its first try. */
const sliceNodes = 400_000;
const mostStudies = 5000;

/** Any 7×6 position can be solved, given a minute or so. Larger boards are given up on. */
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
  advance(positions: readonly Position[], goal: Goal, stop: Stop): Findings {
    if (this.studies.size > mostStudies) {
      this.studies.clear();
    }
    const subjects = positions.map((asked) => {
      const { position, key, across } = canonical(asked);
      const id = `${position.columns}x${position.rows} ${key}`;
      return { position, id, across, study: this.studies.get(id) ?? this.firstLook(position) };
    });
    const isOpen = ({ position, study }: (typeof subjects)[number]): boolean =>
      !isExact(study) &&
      study.tries < (goal === 'outcome' && outcomeOf(study) !== null ? triesForScore : mostTries(position));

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
      findings: subjects.map(({ across, study: { least, most, lean, column } }) => ({
        least,
        most,
        lean,
        column: column === null ? null : across(column),
      })),
      settled: !subjects.some(isOpen),
    };
  }

  private firstLook(position: Position): Study {
    const entry = inBook(this.solvers, position);
    const bounds = entry === undefined ? widestBounds(position) : { least: entry.score, most: entry.score };
    return { ...bounds, lean: 0, column: entry?.columns[0] ?? null, tries: 0 };
  }

  private deepen(position: Position, study: Study, stop: Stop): Study {
    const prover = this.solvers.prover(position);
    const { least, most, column } = solve(
      prover,
      position,
      within(prover, firstTryNodes * 4 ** study.tries, stop),
      study,
    );
    const deeper = {
      ...study,
      least,
      most,
      column: (least >= 0 ? column : null) ?? study.column,
      tries: study.tries + 1,
    };
    if (study.tries > 0 || outcomeOf(deeper) !== null || stop()) {
      return deeper;
    }
    const { score, columns } = bestMoves(position, estimate, stop);
    return { ...deeper, lean: Math.tanh(score / estimateScale), column: deeper.column ?? columns[0] ?? null };
  }
}
