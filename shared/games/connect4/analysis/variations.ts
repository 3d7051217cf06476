/** The moves tried from a position. The first is the main line, and the others are its variations. */
export type Variations = readonly { readonly column: number; readonly next: Variations }[];

/** A line's columns from the start. */
export type Line = readonly number[];

export function withLine(tree: Variations, [column, ...rest]: Line): Variations {
  if (column === undefined) {
    return tree;
  }
  const known = tree.some((move) => move.column === column) ? tree : [...tree, { column, next: [] }];
  return known.map((move) => (move.column === column ? { column, next: withLine(move.next, rest) } : move));
}

/** Without a line's last move, and all that follows it. */
export function withoutMove(tree: Variations, [column, ...rest]: Line): Variations {
  return rest.length === 0
    ? tree.filter((move) => move.column !== column)
    : tree.map((move) => (move.column === column ? { ...move, next: withoutMove(move.next, rest) } : move));
}

/** A line, and then the main line from its end. */
export function continued(tree: Variations, [column, ...rest]: Line): Line {
  const move = column === undefined ? tree[0] : tree.find((known) => known.column === column);
  return move ? [move.column, ...continued(move.next, rest)] : [];
}
