// Python with the `ladderscope` module in it. It is the same under Node as in the page's sandbox.
import type { PyodideInterface } from 'pyodide';
import type { Core } from '../../simulate';
import type { Examiner } from '../../hardware';
import { answer, callsOf } from './calls';
import { Allowance, type Output } from './output';
import { PACKAGE_SOURCES } from './sources';

const LIBRARY = '/lib/ladderscope';

/** Each script imports the module afresh, so that none sees what an earlier one did to it. */
const FRESH_RUNNER = `
import sys
for name in [name for name in sys.modules if name.partition(".")[0] == "ladderscope"]:
    del sys.modules[name]
from ladderscope._script import run_script
run_script`;

export type RunScript = (text: string, show: (output: Output) => void) => Promise<void>;

export function createInterpreter(
  pyodide: PyodideInterface,
  core: Core,
  examiner: Examiner,
): RunScript {
  let emit: (output: Output) => void;
  const calls = callsOf(core, examiner, (done, of) => emit({ kind: 'progress', done, of }));
  pyodide.registerJsModule('_ladderscope_host', {
    call: (name: string, json: string) => answer(calls, name, json),
    emit: (json: string) => emit(JSON.parse(json)),
  });
  pyodide.FS.mkdirTree(`${LIBRARY}/ladderscope`);
  for (const [name, text] of Object.entries(PACKAGE_SOURCES))
    pyodide.FS.writeFile(`${LIBRARY}/ladderscope/${name}`, text);
  pyodide.runPython(`import sys; sys.path.append("${LIBRARY}"); sys.dont_write_bytecode = False`);

  return async (text, show) => {
    const allowance = new Allowance();
    emit = (output) => allowance.admit(output).forEach((each) => show(each));
    await pyodide.runPython(FRESH_RUNNER)(text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n'));
  };
}
