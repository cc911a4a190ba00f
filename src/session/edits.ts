const SAME_EDIT_MS = 800;

/** Edits of one field in quick succession are one step for Back. */
export class Edits {
  private last = { field: '', time: 0 };

  /** Records an edit, and tells whether it continues the last. One without a field never does. */
  continues(field: string): boolean {
    const { last } = this;
    this.last = { field, time: performance.now() };
    return field !== '' && field === last.field && this.last.time - last.time < SAME_EDIT_MS;
  }

  forget(): void {
    this.last = { field: '', time: 0 };
  }
}
