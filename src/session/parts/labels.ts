// Labels in a picture are shortened to fit, and never shrunk.

/** In a drawing's pixels: the height of its smallest type, and about the width of a character of each. */
export const TYPE = { size: 11.25, note: 5.8, title: 6.6, mono: 6.75 };

/** The first choice that fits, or nothing. */
export function fitting(choices: string[], width: number, perCharacter: number): string {
  return choices.find((choice) => choice.length * perCharacter <= width) ?? '';
}

export function clipped(text: string, width: number, perCharacter: number): string {
  const room = Math.floor(width / perCharacter);
  return text.length <= room ? text : room < 2 ? '' : `${text.slice(0, room - 1)}…`;
}
