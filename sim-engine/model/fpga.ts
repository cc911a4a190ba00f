// What an FPGA offers, in the words that estimates, synthesis and the papers share.

export const RESOURCES = ['luts', 'flipFlops', 'dsps', 'brams'] as const;
export type Resources = Record<(typeof RESOURCES)[number], number>;

export type Family = 'xc7' | 'ecp5' | 'ice40' | 'xcve' | 'xc2v' | 'xc2vp';
