export interface Band {
  top: number;
  height: number;
}

/** In rows: the space before a group. */
const GAP = 0.4;

/** Stacks rows of the given weights in `height`, centred, and none taller than `tallest` for a weight of 1. */
export function stackRows(
  rows: { weight: number; gap?: boolean }[],
  height: number,
  tallest: number,
): Band[] {
  const total = rows.reduce((sum, { weight, gap }) => sum + weight + (gap ? GAP : 0), 0);
  const unit = Math.min(tallest, height / total);
  let y = (height - unit * total) / 2;
  return rows.map(({ weight, gap }) => {
    const top = y + (gap ? GAP * unit : 0);
    y = top + weight * unit;
    return { top, height: weight * unit };
  });
}
