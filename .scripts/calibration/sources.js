// The files that go to Yosys: a configuration's bundle, or library modules side by side.
import { readFileSync } from 'node:fs';
import { runnerImport } from 'vite';

export const { module: engine } = await runnerImport('./.scripts/calibration/engine.ts', {
  logLevel: 'warn',
});
const core = await engine.Core.load(readFileSync(`public/${engine.CORE_FILE}`));

export function wholeDesign(choice) {
  const processor = engine.buildProcessor(choice);
  const top = engine.hardwareOf(processor).top('native').module;
  return { processor, files: engine.buildBundle(core, processor), top };
}

/** The recipe keeps the hierarchy, so a module is synthesised in full though nothing is wired to it. */
export function modulesAlone(modules) {
  const instances = modules.map(([module, parameters], i) =>
    engine.instance(module, `u_${i}`, parameters, {}),
  );
  const body = engine.indent(instances.flatMap((each) => ['(* keep *)', each]));
  const top = ['module alone;', ...body, 'endmodule', ''].join('\n');
  const rtl = Object.entries(engine.withLibrary('alone', top));
  return { instances, files: Object.fromEntries(rtl.map(([name, text]) => [`rtl/${name}`, text])) };
}
