// The tests' own reading of the rules. It imports nothing, so that it cannot share a mistake with the product.

interface Board {
  readonly size: number;
  readonly values: readonly number[];
  readonly targets: readonly number[];
}

const upTo = (count: number) => [...Array(count).keys()];

/** The rows and then the columns, each as its cells. */
export function everyLine(size: number): number[][] {
  const rows = upTo(size).map((row) => upTo(size).map((column) => row * size + column));
  return [...rows, ...upTo(size).map((column) => upTo(size).map((row) => row * size + column))];
}

/** For each line, every pattern of on and off that meets its target. */
function patterns({ size, values, targets }: Board): boolean[][][] {
  const all = upTo(2 ** size).map((bits) => upTo(size).map((at) => Math.floor(bits / 2 ** at) % 2 === 1));
  return everyLine(size).map((cells, line) =>
    all.filter(
      (on) => cells.reduce((total, cell, at) => total + (on[at] ? Number(values[cell]) : 0), 0) === targets[line],
    ),
  );
}

/** Every solution, by trying each row's patterns under the rows above while every column still has one that fits. */
export function allSolutions(board: Board): boolean[][] {
  const { size } = board;
  const lines = patterns(board);
  const extend = (row: number, chosen: boolean[], columns: boolean[][][]): boolean[][] => {
    if (columns.some((left) => left.length === 0)) {
      return [];
    }
    if (row === size) {
      return [chosen];
    }
    return (lines[row] ?? []).flatMap((on) =>
      extend(
        row + 1,
        [...chosen, ...on],
        columns.map((left, column) => left.filter((down) => down[row] === on[column])),
      ),
    );
  };
  return extend(0, [], lines.slice(size));
}

/** Whether striking out, line by line, the patterns that clash with what is settled settles every cell. */
export function needsNoGuess(board: Board): boolean {
  const lines = patterns(board);
  const settled = new Map<number, boolean | undefined>();
  for (let before = -1; before < settled.size;) {
    before = settled.size;
    everyLine(board.size).forEach((cells, line) => {
      const left = (lines[line] ?? []).filter((on) => cells.every((cell, at) => settled.get(cell) !== !on[at]));
      cells.forEach((cell, at) => new Set(left.map((on) => on[at])).size === 1 && settled.set(cell, left[0]?.[at]));
    });
  }
  return settled.size === board.values.length;
}
