// From `--unit` and the flags that go with it to a person's units.
import { decodeText, InputError, quote, within } from '../../base';
import { isModule, MAX_CONFIGURATION_BYTES, parseNumbers, type UnitSource } from '../../designs';
import type { UnitModule } from '../api/public';
import { sourceFrom, type GivenUnits } from '../api/unit';
import { readInput } from './input';

export interface UnitOptions extends Pick<UnitModule, 'top' | 'does' | 'shift'> {
  unit?: string[];
  param?: string[];
  port?: string[];
}

function pairOf(text: string, flag: string, form: string): [string, string] {
  const [, name, value] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!name) throw new InputError(`${flag} takes ${form}, not ${quote(text)}.`);
  return [name.trim(), value.trim()];
}

export function readSource(
  paths: string[],
  { top, does, shift, param = [], port = [] }: UnitOptions,
): UnitSource {
  const parameters = param.map((each) => pairOf(each, '--param', 'NAME=VALUE'));
  const twice = parameters.find(
    ([name], i) => parameters.findIndex(([other]) => other === name) < i,
  );
  if (twice) throw new InputError(`The parameter ${twice[0]} is given twice.`);
  return sourceFrom(
    paths.map((path) => [path, decodeText(readInput(path, MAX_CONFIGURATION_BYTES))]),
    {
      top,
      does,
      shift,
      parameters: Object.fromEntries(parameters),
      ports: port.map((each) => pairOf(each, '--port', 'ROLE=NAME')),
    },
  );
}

/** Reads the files that the flags name. */
export function unitsOf(options: UnitOptions): GivenUnits {
  const units = (options.unit ?? []).map((flag): GivenUnits[0] => {
    const [which, text] = pairOf(
      flag,
      '--unit',
      'WHICH=FILE[,FILE…] or WHICH=latency:N[,interval:N]',
    );
    const isNumbers = /^[a-z -]{2,}[:=]/i.test(text) && !/\.(s?vh?|vhdl?)$/i.test(text);
    const paths = text
      .split(',')
      .map((path) => path.trim())
      .filter(Boolean);
    if (/^\d+$/.test(text))
      throw new InputError(`To give a latency, write --unit ${which}=latency:${text}.`);
    return [
      which,
      isNumbers ? within('--unit', () => parseNumbers(text)) : readSource(paths, options),
    ];
  });
  const modules = units.filter(([, unit]) => isModule(unit)).length;
  if ((options.top ?? options.param ?? options.port) !== undefined && modules !== 1)
    throw new InputError('--top, --param and --port are for one --unit that is given as files.');
  return units;
}
