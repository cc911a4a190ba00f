// Where things lie in the drawing of the processor.
export type Box = Record<'x' | 'y' | 'width' | 'height', number>;

export const [MARGIN, GAP, TITLE] = [8, 16, 22];

/** Part `index` of `count` equal parts of a box, along one axis. */
export function part(box: Box, axis: 'x' | 'y', index: number, count: number, gap: number): Box {
  const side = axis === 'x' ? 'width' : 'height';
  const size = (box[side] - gap * (count - 1)) / count;
  return { ...box, [axis]: box[axis] + index * (size + gap), [side]: size };
}

/** What a block has left under its title. */
export const below = ({ x, y, width, height }: Box): Box => ({
  x: x + 6,
  y: y + TITLE,
  width: width - 12,
  height: height - TITLE - 6,
});
