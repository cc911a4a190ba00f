/** A message may name what a person wrote, at any length. The widest number is shorter than this. */
const withoutLongWords = (message: string): string => message.replace(/(\S{200})\S+/g, '$1…');

/** Something a person supplied is wrong. `field` names the control or flag that it came from. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    message: string,
    readonly field?: string,
  ) {
    super(withoutLongWords(message));
  }
}

/** A run did not do what it must: a hazard, a wrong point, or RTL that diverged. */
export class CheckError extends Error {
  override readonly name = 'CheckError';
}

/** A person's text, cut short and kept on one line, for use inside a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

/** Nothing, if the input that `attempt` works on is refused. */
export function unlessRefused<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Puts the place that `attempt` works on before the message of its refusal. */
export function within<T>(place: string, attempt: () => T): T {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError) error.message = `${place}: ${error.message}`;
    throw error;
  }
}
