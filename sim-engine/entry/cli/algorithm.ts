import { InputError } from '../../base';
import { algorithmText } from '../../designs';
import { libraryText } from '../api/algorithm';
import { configurationWithoutJob, type CommonOptions } from './arguments';
import { command } from './command';
import { printJson } from './print';

interface AlgorithmOptions extends CommonOptions {
  library?: string;
}

async function textOf(design: string | undefined, options: AlgorithmOptions): Promise<string> {
  const { library, curve, task, set } = options;
  if (library === undefined && design !== undefined)
    return algorithmText(await configurationWithoutJob(design, options));
  if (library !== undefined && (design ?? curve ?? task ?? set) === undefined)
    return libraryText(library);
  throw new InputError('Name either a design, with its options, or a --library.');
}

export function declareAlgorithm(): void {
  command('algorithm [design]', 'print the text that a design runs, to read or to change', [
    'curve',
    'set',
    'task',
  ])
    .option('--library <name>', 'print a text that others use, such as points')
    .action(async (design: string | undefined, options: AlgorithmOptions) => {
      const text = await textOf(design, options);
      if (options.json) printJson({ text });
      else process.stdout.write(text);
    });
}
