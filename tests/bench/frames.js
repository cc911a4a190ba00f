import { report } from './report.js';

/** Sixty a second, less the odd frame that any shared machine drops. */
const LEAST_FPS = 58;

/** In the page: frames a second. With a `turn`, the wheel goes in for so many frames, and then out. */
export async function framesPerSecond([frames, turn]) {
  const canvas = document.querySelector('[data-testid=lanes] canvas');
  const { left, top, width } = canvas.getBoundingClientRect();
  const began = await new Promise(requestAnimationFrame);
  let now;
  for (let frame = 0; frame < frames; frame++) {
    const deltaY = frame % (2 * turn) < turn ? -70 : 70;
    const wheel = {
      deltaY,
      clientX: left + width / 2,
      clientY: top + 80,
      bubbles: true,
      cancelable: true,
      view: window,
    };
    if (turn) canvas.dispatchEvent(new WheelEvent('wheel', wheel));
    now = await new Promise(requestAnimationFrame);
  }
  return (1000 * frames) / (now - began);
}

export function reportRate(measure, fps) {
  report(measure, `${fps.toFixed(1)} frames/s`, '60 frames/s', fps >= LEAST_FPS);
}
