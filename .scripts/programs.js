// Finds system programs, and installs missing ones with the system's package manager.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { devNull } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import { succeeds } from './steps.js';

export const TEST_PROGRAMS = [
  'verilator',
  'iverilog',
  'chromium',
  'make',
  'python3',
  'gcc',
  'g++',
  'git',
  'openssl',
  'ghdl',
];

/** `packages` names those that are not called after their program. */
const MANAGERS = [
  {
    name: 'apt-get',
    refresh: ['update'],
    install: ['install', '-y', '--no-install-recommends'],
    packages: {
      tclsh: 'tcl',
      chromium: 'chromium-headless-shell',
      firefox: 'firefox-esr',
      venv: 'python3-venv',
      libevent: 'libevent-dev',
      'json-c': 'libjson-c-dev',
      zlib: 'zlib1g-dev',
      'riscv64-unknown-elf-gcc': 'gcc-riscv64-unknown-elf',
    },
  },
  { name: 'dnf', install: ['install', '-y'], packages: { tclsh: 'tcl', 'g++': 'gcc-c++' } },
  {
    name: 'zypper',
    install: ['install', '-y'],
    packages: { tclsh: 'tcl', 'g++': 'gcc-c++', firefox: 'MozillaFirefox' },
  },
  {
    name: 'pacman',
    install: ['-S', '--needed', '--noconfirm'],
    packages: { tclsh: 'tcl', 'g++': 'gcc', python3: 'python' },
  },
  {
    name: 'brew',
    install: ['install'],
    packages: { iverilog: 'icarus-verilog', tclsh: 'tcl-tk' },
    unprivileged: true,
  },
];

const BROWSERS = {
  // The shell spares each test a second of building a window that nobody sees.
  chromium: ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
  firefox: ['firefox-esr', 'firefox'],
};

const header = (path) => ['gcc', '-E', '-include', path, '-x', 'c', devNull];

/** What is no program, with a command that fails without it. Debian packs `venv` apart from Python. */
const PARTS = {
  venv: ['python3', '-c', 'import ensurepip, venv'],
  libevent: header('event2/event.h'),
  'json-c': header('json-c/json.h'),
  zlib: header('zlib.h'),
};

function isInstalled(name, manager) {
  if (!PARTS[name]) return Boolean(findProgram(name));
  const [command, ...words] = PARTS[name];
  return !manager?.packages[name] || spawnSync(command, words, { stdio: 'ignore' }).status === 0;
}

function onPath(name) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

/** The environment variables CHROMIUM and FIREFOX name browsers that are not on the PATH. */
export function findProgram(name) {
  if (!BROWSERS[name]) return onPath(name);
  return process.env[name.toUpperCase()] || BROWSERS[name].map(onPath).find(Boolean);
}

async function agrees(question) {
  if (!process.stdin.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question(`${question} [y/N] `);
  terminal.close();
  return /^y/i.test(answer.trim());
}

/** Installs as root, or after asking. Returns what to tell the person if programs are still missing. */
export async function installPrograms(names) {
  const manager = MANAGERS.find(({ name }) => onPath(name));
  const wanted = names.includes('python3') ? [...names, 'venv'] : names;
  const missing = () => wanted.filter((name) => !isInstalled(name, manager));
  if (missing().length === 0) return undefined;
  if (!manager) return `Install ${missing().join(', ')} with your system's package manager.`;

  const root = process.getuid?.() === 0;
  const prefix = [...(root || manager.unprivileged ? [] : ['sudo']), manager.name];
  const install = [
    ...prefix,
    ...manager.install,
    ...missing().map((name) => manager.packages?.[name] ?? name),
  ];
  if (root || (await agrees(`Missing: ${missing().join(', ')}. Run "${install.join(' ')}"?`))) {
    console.log(`\n== Installing ${missing().join(', ')}`);
    process.env.DEBIAN_FRONTEND = 'noninteractive';
    if (manager.refresh) succeeds(...prefix, ...manager.refresh);
    succeeds(...install);
  }
  return missing().length === 0
    ? undefined
    : `Missing: ${missing().join(', ')}. Run:\n\n  ${install.join(' ')}\n`;
}

/** The app does without a Verilator that is too old, but the tests cannot. */
function verilatorAdvice() {
  const answer = spawnSync('verilator', ['--version'], { encoding: 'utf8' }).stdout ?? '';
  const [version] = /\d+\.\d+/.exec(answer) ?? [];
  return Number(version) < 5
    ? `The tests need Verilator 5 or later, and this is ${version}. conda-forge has a newer one.`
    : undefined;
}

export async function requirePrograms(names) {
  const advice =
    (await installPrograms(names)) ?? (names.includes('verilator') && verilatorAdvice());
  if (!advice) return;
  console.error(advice);
  process.exit(1);
}
