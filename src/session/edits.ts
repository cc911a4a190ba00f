const SAME_EDIT_MS = 800;
const NONE = { field: '', time: 0, text: '' };

function textInFocus(): string {
  const box = document.activeElement;
  return box?.matches('input:not([type]), textarea') ? (box as HTMLInputElement).value : '';
}

/** Edits of one field are one step for Back if they are quick, or if they type on: 9, 99, 999. */
export class Edits {
  private last = NONE;

  /** Records an edit, and tells whether it continues the last. One without a field never does. */
  continues(field: string): boolean {
    const { last } = this;
    const { time, text } = (this.last = { field, time: performance.now(), text: textInFocus() });
    const typesOn =
      last.text !== '' && text.length > last.text.length && text.startsWith(last.text);
    return field !== '' && field === last.field && (typesOn || time - last.time < SAME_EDIT_MS);
  }

  forget(): void {
    this.last = NONE;
  }
}
