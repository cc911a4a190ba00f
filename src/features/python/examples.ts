import type { Script } from './script';

const TEXTS = import.meta.glob<string>('./examples/*.py', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const TITLES = {
  'first-run.py': 'A first run',
  'digit-sweep.py': 'Sweep and plot',
  'read-a-trace.py': 'Read a trace',
  'doubling.py': 'Your own doubling',
  'ladder-step.py': 'Your own ladder step',
  'own-unit.py': 'Your own unit',
  'timing-leak.py': 'A timing leak',
};

export const EXAMPLES: (Script & { title: string })[] = Object.entries(TITLES).map(
  ([name, title]) => ({ name, title, text: TEXTS[`./examples/${name}`] }),
);
