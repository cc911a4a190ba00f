// What the calibration needs of the engine, as one module for Vite to load.
export { buildProcessor } from '../../sim-engine/designs/config/processor';
export { Core } from '../../sim-engine/simulate/core/core';
export { buildBundle, hardwareOf } from '../../sim-engine/hardware/hardware-of';
export { CORE_FILE } from '../../sim-engine/hardware/verilog/model-files';
export { withLibrary } from '../../sim-engine/hardware/verilog/rtl-files';
export { indent, instance } from '../../sim-engine/hardware/verilog/verilog';
export { partOf, partsOf, systemPart, WIRING } from '../../sim-engine/hardware/estimate/parts';
export { costOf, estimateOf } from '../../sim-engine/hardware/estimate/estimate';
export { QUANTITIES, RESOURCES } from '../../sim-engine/model/fpga';
export { periodTerms } from '../../sim-engine/hardware/estimate/period';
export { TERMS } from '../../sim-engine/hardware/estimate/terms';
export { costOfCell } from '../../sim-engine/hardware/synthesis/cells';
export { yosysScript } from '../../sim-engine/hardware/synthesis/recipe';
export { rtlPaths } from '../../sim-engine/hardware/synthesis/yosys';
export { unitSamples } from '../../tests/support/units';
