// The manual holds together: its links, anchors and pictures resolve, and nothing is left out of it.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { PAGES } from '../../.scripts/docs/sections.js';

const proseOf = (page: string) => readFileSync(page, 'utf8').replace(/^ *```.*?^ *```/gms, '');

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function linksOf(page: string) {
  const links = proseOf(page).matchAll(/(!?)\[([^[\]]*)\]\((?!https?:)([^)#]*)#?([^)]*)\)/g);
  return [...links].map(([whole, picture, text, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return { whole, isPicture: picture !== '', text, file, anchor };
  });
}

it.each([...PAGES, 'tests/vectors/README.md'])('%s has no broken link or picture', (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor, text }) =>
      !text || !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken.map(({ whole }) => whole)).toEqual([]);
});

it('has every page in its reading order', () => {
  const listed = [
    'README.md',
    'docs/README.md',
    ...linksOf('docs/README.md').map(({ file }) => file),
  ];
  expect(PAGES.filter((page: string) => !listed.includes(page))).toEqual([]);
});

it('shows every picture that it has', () => {
  const shown = PAGES.flatMap(linksOf).flatMap(({ isPicture, file }) => (isPicture ? file : []));
  const pictures = readdirSync('docs/pictures').map((name) => join('docs/pictures', name));
  expect(pictures.filter((picture) => !shown.includes(picture))).toEqual([]);
});
