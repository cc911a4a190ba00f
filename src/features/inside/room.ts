/** Where a drawing may lie. `em` is the size of its labels, which grow with the room. */
export interface Room {
  width: number;
  height: number;
  em: number;
}

/** In pixels. Digits that would be smaller are left out, and their cell's tooltip has them. */
export const SMALLEST = 9;
