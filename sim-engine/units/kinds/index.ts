// The registry: a line for each kind of unit.
export { bitSerialMultiplier } from './bit-serial-multiplier';
export { busAdder } from './bus-adder';
export { busSquarer } from './bus-squarer';
export { digitMultiplier } from './digit-multiplier';
export { limbMultiplier } from './limb-multiplier';
export { modularAdder } from './modular-adder';
export { montgomeryMultiplier } from './montgomery-multiplier';
export { parallelMultiplier } from './parallel-multiplier';
export { remoteMultiplier } from './remote-multiplier';
export { squarerCascade } from './squarer-cascade';
export { threeCycleMultiplier } from './three-cycle-multiplier';
export { twinAdder } from './twin-adder';
export { wideShifter } from './wide-shifter';
export { wiredAdder } from './wired-adder';
export { wiredSquarer } from './wired-squarer';
export { wordShifter } from './word-shifter';
export { xorGates } from './xor-gates';
