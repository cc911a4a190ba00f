// What an FPGA offers, in the words that estimates, synthesis and the papers share.

export const RESOURCES = ['luts', 'flipFlops', 'dsps', 'brams'] as const;
export type Resources = Record<(typeof RESOURCES)[number], number>;

export type FpgaFamily = 'xc7' | 'ecp5' | 'ice40' | 'gowin' | 'xcve' | 'xc2v' | 'xc2vp';

export const QUANTITIES = [...RESOURCES, 'ns'] as const;
export type Quantity = (typeof QUANTITIES)[number];

/** A quantity that is left out is zero. `ns` is the module's own longest path. */
export type Terms = Partial<Record<Quantity, number[]>>;

/**
 * How a module grows with its parameters, of which a list stands for its highest number. The terms
 * follow from its Verilog; `npm run calibrate` fits their coefficients to synthesis.
 */
export type CostTerms = (parameters: Record<string, number>) => Terms;
