// The countermeasures that a design may offer, by the names of their parameters.
export const DEFENCES: Record<string, { label: string }> = {
  randomise: { label: 'Randomised' },
};
