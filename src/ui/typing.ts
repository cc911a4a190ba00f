type Stroke = 'adds' | 'deletes' | 'replaces';

/** Whether `long` is `short` with some text put in at one place. */
function contains(long: string, short: string): boolean {
  let head = 0;
  while (head < short.length && short[head] === long[head]) head++;
  return long.length > short.length && long.endsWith(short.slice(head));
}

function strokeBetween(was: string, is: string): Stroke {
  if (contains(is, was)) return 'adds';
  return contains(was, is) ? 'deletes' : 'replaces';
}

/**
 * Tells the values that a person meant from those passed on the way: 1 while 16 is rubbed out, or 9
 * and 99 while 999 is typed. An entry begins where text is replaced, or deleting starts.
 */
export class Typing<T> {
  private entry?: { before: T; last: Stroke };

  /** Records a change of a field's text. Returns what was in force before this entry began. */
  stroke(was: string, is: string, inForce: T): T {
    const { entry } = this;
    const last = strokeBetween(was, is);
    const continues = entry && (last === 'adds' || (last === 'deletes' && entry.last === last));
    this.entry = { before: continues ? entry.before : inForce, last };
    return this.entry.before;
  }

  end = (): void => void (this.entry = undefined);
}
