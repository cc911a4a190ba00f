/**
 * A click may put another button under the pointer: the next card's Remove, or Cancel in place of
 * Start. The second click of a double click is meant for the first button, so the other ignores it.
 */
export function ignoreStrayClicks(): void {
  let first: { button: Element; says: string } | undefined;
  addEventListener(
    'click',
    (event) => {
      const button = (event.target as Element).closest('button');
      if (!button) return;
      const says = button.ariaLabel ?? button.textContent;
      if (event.detail < 2) first = { button, says };
      else if (
        button !== first?.button ||
        says !== first.says ||
        button.hasAttribute('data-once')
      ) {
        event.preventDefault();
        event.stopPropagation();
      }
    },
    { capture: true },
  );
}
