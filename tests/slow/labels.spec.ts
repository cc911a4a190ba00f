import { ladderscopeJson } from '../support/command-line.js';
import { test } from '../support/app';
import { expectReadable, openOn, SCREENS } from '../support/labels';

const QUERIES: string[] = [
  ...ladderscopeJson('list').designs.map(({ id }: { id: string }) => id),
  'sasdrich-multi&set.cores=32',
  'puttmann-accelerator&set.coupling=noc',
  'puttmann-ncore&set.ise=3&curve=toy-2m',
  'laue-huss&set.multipliers=4',
];

for (const [where, screen] of Object.entries(SCREENS)) {
  for (const query of QUERIES) {
    test(`${query} can be read ${where}`, async ({ page }) => {
      await openOn(page, screen, `design=${query}`);
      await expectReadable(page);
    });
  }
}
