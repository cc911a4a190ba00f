import type { Span } from '../../simulate';

/** The one mapping between cycles and pixels. Cycle c covers the pixels from x(c) to x(c + 1). */
export class Viewport {
  readonly from: number;
  readonly to: number;
  readonly pixelsPerCycle: number;

  constructor(
    window: Span,
    readonly left: number,
    readonly right: number,
  ) {
    ({ from: this.from, to: this.to } = window);
    this.pixelsPerCycle = (right - left) / (window.to - window.from);
  }

  x(cycle: number): number {
    return this.left + (cycle - this.from) * this.pixelsPerCycle;
  }

  cycle(x: number): number {
    return this.from + (x - this.left) / this.pixelsPerCycle;
  }

  /** A span's left edge and width, cut to just outside the view. */
  clip(from: number, to: number): [x: number, width: number] {
    const x = Math.max(this.left - 4, this.x(from));
    return [x, Math.min(this.right + 4, this.x(to)) - x];
  }
}
