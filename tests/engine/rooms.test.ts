import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint();

it.each([
  ['sim-engine/units/build.ts', '../model', undefined],
  ['sim-engine/units/build.ts', '../compile', 'compile comes after units.'],
  ['sim-engine/units/build.ts', '../model/machine', 'from the index of model.'],
  ['sim-engine/units/kind.ts', './build', 'This import comes back here: build.ts →'],
  ['sim-engine/cellar/thing.ts', '../model', 'cellar is not a room.'],
  ['src/main.tsx', '../sim-engine/designs/saqib/design', 'from the index of designs.'],
  ['src/ui/Tabs.tsx', '../session/view', 'session comes after ui.'],
  ['src/features/edit/Edit.tsx', '../../session/view', undefined],
  ['src/features/edit/Edit.tsx', '../sweep/Sweep', 'No feature imports another.'],
])('%s importing %s gets %s', async (filePath, from, message) => {
  const [{ messages }] = await eslint.lintText(`import '${from}';\n`, { filePath });
  expect(messages.map((each) => each.message)).toEqual(
    message ? [expect.stringContaining(message)] : [],
  );
});
