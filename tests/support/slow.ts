// `npm run test:slow` runs every suite, and gives some of them rows that `npm test` has no time for.
export const SLOW = Boolean(process.env.SLOW);

export const ifSlow = <Row>(...rows: Row[]): Row[] => (SLOW ? rows : []);

/** For rows that try one mechanism on many settings: `npm test` takes the first of each `step`. */
export const sampled = <Row>(rows: Row[], step: number): Row[] =>
  rows.filter((_, i) => SLOW || i % step === 0);

/** A browser test's details, which leave it to the slow suite. */
export const ONLY_SLOW = { tag: '@slow' };

export const COLOUR_SCHEMES = ['light', ...ifSlow('dark' as const)] as const;
