// Boxes that take dropped files for themselves. Any other drop is the page's.
import { useState, type DOMAttributes } from 'react';

/** Whether a box takes this drop. A file's name is known only once it is let go. */
export function isForBox({ target, dataTransfer }: DragEvent): boolean {
  const box = target instanceof Element && target.closest<HTMLElement>('[data-takes]');
  if (!box) return false;
  const ending = new RegExp(box.dataset.takes!, 'i');
  return [...dataTransfer!.files].every(({ name }) => ending.test(name));
}

/** The attributes of such a box. With `endings`, it leaves other files to the page. */
export function useFileDrop(
  take: (files: File[]) => void,
  endings: string[] = [],
): DOMAttributes<HTMLElement> & { 'data-takes': string; 'data-receiving'?: true } {
  const [isOver, setOver] = useState(false);
  return {
    'data-takes': endings.map((ending) => `\\.${ending}$`).join('|'),
    'data-receiving': (isOver && endings.length === 0) || undefined,
    onDragOverCapture: ({ dataTransfer }) => setOver(dataTransfer.types.includes('Files')),
    onDragLeave: () => setOver(false),
    onDropCapture(event) {
      setOver(false);
      if (event.dataTransfer.files.length === 0) return;
      // Before an editor within it can paste the file's text.
      event.stopPropagation();
      take([...event.dataTransfer.files]);
    },
  };
}
