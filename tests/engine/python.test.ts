// The `ladderscope` module, in real Python.
import { p256 } from '@noble/curves/nist';
import { readFileSync } from 'node:fs';
import { loadPyodide } from 'pyodide';
import { describe, expect, it } from 'vitest';
import { parseLink } from '../../sim-engine/studies/links/link';
import { createInterpreter } from '../../sim-engine/entry/python/interpreter';
import { MOST_OUTPUT, outputSchema, type Output } from '../../sim-engine/entry/python/output';
import { referenceEntries } from '../../sim-engine/entry/python/reference';
import { unitArea } from '../../sim-engine/hardware/examine/area';
import { examineUnit } from '../../sim-engine/hardware/examine/examine';
import { hdl } from '../support/modules';
import { EXAMPLES } from '../../src/features/python/examples';
import { newKey, openssl, sharedSecret } from '../support/openssl';
import { core, processorOf } from '../support/simulator';

const interpret = createInterpreter(await loadPyodide(), core, {
  examine: examineUnit,
  area: unitArea,
});

/** The script's own first line is line 2. */
async function run(script: string): Promise<Output[]> {
  const outputs: Output[] = [];
  await interpret(`import json, ladderscope as ls\n${script}`, (each) => outputs.push(each));
  return outputs.map((each) => outputSchema.parse(each));
}

const failureOf = async (script: string) =>
  (await run(script)).find(({ kind }) => kind === 'error');

/** What the script's last line comes to. */
async function valueOf(script: string): Promise<unknown> {
  const outputs = await run(script.replace(/(.*)$/, 'json.dumps(($1))'));
  expect(outputs.filter(({ kind }) => kind === 'error')).toEqual([]);
  return JSON.parse(outputs.map((each) => (each.kind === 'text' ? each.text : '')).join(''));
}

describe('the module', () => {
  it('multiplies as @noble/curves does, from ints or from hex', async () => {
    const { x, y } = p256.Point.BASE.multiply(0xc0ffeen).toAffine();
    const script = `core = ls.configure("Laue-Huss", "p256", algorithm="binary")
half = ls.run(core, "0x60 7f f7").result
[str(v) for v in ls.run(core, 2, half).result], ls.run(core, 0).result, ls.run(core, 5).correct`;
    expect(await valueOf(script)).toEqual([[`${x}`, `${y}`], 'infinity', true]);
  });

  it('takes keys, which choose the curve', async () => {
    const [a, b] = [newKey('secp384r1'), newKey('secp384r1')];
    const der = openssl('ec -pubout -conv_form compressed -outform DER', b).toString('hex');
    const script = `done = ls.run("laue-huss", ${JSON.stringify(`${a}`)}, bytes.fromhex("${der}"))
done.configuration.curve, f"{done.result.x:096x}", done.correct, done.constant_time`;
    expect(await valueOf(script)).toEqual(['P-384', await sharedSecret(a, b), true, false]);
  });

  it('keeps a configuration’s scalar in a sweep and on another curve', async () => {
    const script = `core = ls.configure("pontow-4", "toy-2m", scalar=5)
ls.sweep(core, digit=2)["cycles"] == [ls.run(core.replace(digit=2)).cycles], ls.run(core.replace("sect163r2")).scalar`;
    expect(await valueOf(script)).toEqual([true, 5]);
    expect(await failureOf('ls.configure("pontow-4", digit=32).replace("toy-2m")')).toMatchObject({
      message: expect.stringContaining('digit must be'),
    });
  });

  it('signs and verifies as @noble/curves does', async () => {
    const der = p256
      .sign(new TextEncoder().encode('Hello'), 0xc0ffeen, { prehash: true })
      .toHex('der');
    const key = p256.Point.BASE.multiply(0xc0ffeen).toHex(true);
    const script = `signer = ls.configure("laue-huss", "P-256", task="ecdsa-sign", word=32)
made = ls.run(signer, inputs={"key": 0xc0ffee, "message": b"Hello", "hash": "sha256"})
verifier = signer.replace(task="ecdsa-verify")
verdict = lambda text: ls.run(verifier, point="${key}", inputs={"message": text, "hash": "SHA-256", "signature": made.der}).result
made.der.hex(), made.constant_time, verdict(b"Hello"), verdict(b"Hellp")`;
    expect(await valueOf(script)).toEqual([der, true, true, false]);
  });

  it('runs a changed text, and sweeps a task’s own algorithms', async () => {
    const script = `base = ls.configure("laue-huss", "toy-p", algorithm="binary", multipliers=1)
mine = ls.run(base.replace(text="# Mine.\\n" + base.text))
checks = ls.sweep(base.replace(task="ecdsa-verify", algorithm="shamir"), algorithm="all")
tasks = ls.sweep(ls.configure("laue-huss", "toy-p", multipliers=1), task=["ecdh", "ecdsa-sign"])
mine.cycles == ls.run(base).cycles, mine.secret_branches, checks["algorithm"], tasks["constant_time"]`;
    expect(await valueOf(script)).toEqual([
      true,
      [17, 22, 23],
      ['shamir', 'in-turn', 'side-by-side'],
      [true, true],
    ]);
    expect(await failureOf('ls.configure("saqib", text="\\nuse pints")')).toMatchObject({
      message: expect.stringContaining('line 2: There is no library pints'),
    });
  });

  it('finds a core that can be run', async () => {
    const script = `best = ls.find("toy-2m", "ecdh", max_luts=400, digit=2, fetch=0)[0]
best["design"], best["luts"] <= 400, ls.run(best).cycles == best["cycles"]`;
    expect(await valueOf(script)).toEqual(['pontow-4', true, true]);
  });

  it('sweeps to the cycles of single runs', async () => {
    const cycles = [1, 2].map((digit) => {
      const processor = processorOf(`pontow-4 curve=toy-2m digit=${digit} fetch=0`);
      return core.run(processor, processor.job).cycles;
    });
    const script = `table = ls.sweep(ls.configure("pontow-4", "toy-2m", fetch=0), digit=range(1, 3))
best = table.sort("cycles").select("digit")[0]
table["cycles"], best, ls.run(best).cycles, table.sources["area"]`;
    expect(await valueOf(script)).toEqual([cycles, { digit: 2 }, cycles[1], 'estimated']);
  });

  it('names a design that a sweep has no point of', async () => {
    const script =
      'table = ls.sweep(["laue-huss", "pontow-4"], ["toy-p", "toy-2m"], multipliers=3)';
    expect(JSON.stringify(await run(script))).toContain('type IV has no point in this sweep');
  });

  it('runs and sweeps a curve of one’s own', async () => {
    // On y² = x³ + 2x + 3 modulo 97 the tangent at (3, 6) has slope 29/12 = 59.
    const script = `curve = dict(field="prime", modulus=97, a=2, b=3, x=3, y=6)
run = ls.run(ls.configure("laue-huss", curve, algorithm="binary"), 2)
row = ls.sweep(run, multipliers=2)[0]
run.result, row["status"], ls.configure(row) == run.configuration`;
    expect(await valueOf(script)).toEqual([[80, 10], 'ok', true]);
  });

  it('traces values out of Montgomery form: each product is that of its operands', async () => {
    const script = `run = ls.run(ls.configure("laue-huss", "toy-p", algorithm="binary"), 0xb5)
p = ls.curves().where(id="toy-p")[0]["modulus"]
known, checks = {}, []
for row in run.trace().where(block="double"):
    a, sign, b = (row["expression"].split() + ["", ""])[:3]
    at = row["iteration"]
    if sign == "·" and (at, a) in known and (at, b) in known:
        checks.append(known[at, a] * known[at, b] % p == row["value"])
    known[at, row["name"]] = row["value"]
bits = {row["iteration"]: row["digit"] for row in run.trace() if row["digit"] is not None}
len(checks) > 20, all(checks), list(bits.values())[-7:], {100 <= t < 200 for t in run.trace(100, 200)["start"]} == {True}`;
    expect(await valueOf(script)).toEqual([true, true, [0, 1, 1, 0, 1, 0, 1], true]);
  });

  it('reads a saved configuration, and writes the same one', async () => {
    const saved = readFileSync('tests/fixtures/configuration-v1.json', 'utf8');
    const written = await valueOf(`json.loads(ls.from_json(${JSON.stringify(saved)}).to_json())`);
    expect(written).toMatchObject(JSON.parse(saved));
  });

  it('links to a run, with its scalar and a cursor', async () => {
    const [link] = await run('ls.explore(ls.run(ls.configure("saqib", "toy-2m"), 0x2a), cycle=20)');
    expect(parseLink(link.query)).toMatchObject({
      configuration: { design: 'saqib', curve: 'toy-2m', scalar: '2a' },
      view: { cursor: { iteration: expect.any(Number) } },
    });
  });

  it('keeps text as text in CSV, and wide integers whole', async () => {
    const csv = await valueOf('ls.Table([{"a": "=1+1", "b": 2**64}, {"a": -1}]).to_csv()');
    expect(csv).toBe("a,b\n'=1+1,0x10000000000000000\n-1,\n");
  });

  it('has every name in its reference and in its manual', async () => {
    const manual = readFileSync('docs/python.md', 'utf8');
    const names = referenceEntries().map(({ name }) => name);
    expect(names.filter((name) => !name.includes('.')).sort()).toEqual(await valueOf('ls.__all__'));
    expect(names.filter((name) => !manual.includes(name.split('.').at(-1)!))).toEqual([]);
  });

  it.each(EXAMPLES)('runs the example $name', async ({ text }) => {
    const kinds = (await run(text)).map((each) => (each.kind === 'error' ? each : each.kind));
    expect(kinds.filter((kind) => typeof kind !== 'string')).toEqual([]);
    expect(kinds.some((kind) => kind === 'plot' || kind === 'link')).toBe(true);
  });
});

describe('a formula', () => {
  const doubling = (body: string) =>
    `@ls.formula("double", "jacobian")\ndef double(X1, Y1, Z1, a):\n${body.replace(/^/gm, '    ')}\n`;

  it('becomes three-operand text under its own variables’ names', async () => {
    const body = 't = X1 * X1\nunused = a * a\nt = 3 * t - 1\nX3 = -t\nreturn X3 * a, X3, Z1';
    expect(await valueOf(`${doubling(body)}double.text.splitlines(), double.cost`)).toEqual([
      ['t = X1^2', 't0 = 3*t', 't_2 = t0-1', 'Y3 = -t_2', 'X3 = Y3*a', 'Z3 = Z1'],
      '1M + 1S + 3A',
    ]);
  });

  it('computes what its function does, for random expressions', async () => {
    const script = `import random
P = 2**61 - 1
class F:
    def __init__(s, v): s.v = v % P
for name, op in dict(add=lambda a, b: a + b, sub=lambda a, b: a - b, mul=lambda a, b: a * b,
                     truediv=lambda a, b: a * pow(b, P - 2, P)).items():
    setattr(F, f"__{name}__", lambda s, o, op=op: F(op(s.v, getattr(o, "v", o))))
    setattr(F, f"__r{name}__", lambda s, o, op=op: F(op(o, s.v)))
F.__neg__ = lambda s: F(-s.v)
F.__pow__ = lambda s, n: F(pow(s.v, n % (P - 1), P))
def term(depth):
    if depth == 0: return random.choice(["X1", "Y1", "Z1"])
    n = random.choice([-3, -1, 1, 2, 5])
    forms = ["({}+{})", "({}-{})", "({}*{})", f"({n}-{{}})", f"({{}}-{n})", f"({n}*{{}})", "(-{})",
             f"({{}}**{n})", f"({{}}/{n})", "({}/({}+7))"]
    return random.choice(forms).format(term(depth - 1), term(depth - 1))
random.seed(7)
agree = []
for _ in range(60):
    function = eval(f"lambda X1, Y1, Z1: ({term(3)}, {term(3)}, {term(2)})")
    values = {name: F(random.randrange(P)) for name in ("X1", "Y1", "Z1")}
    wanted = [each.v for each in function(**values)]
    exec(ls.formula("double", "jacobian")(function).text.replace("^", "**"), values)
    agree.append([values[name].v for name in ("X3", "Y3", "Z3")] == wanted)
agree`;
    expect(await valueOf(script)).toEqual(Array(60).fill(true));
  });

  it('takes the place of the design’s own', async () => {
    const script = `${EXAMPLES.find(({ name }) => name === 'doubling.py')!.text.split('ls.show')[0]}
run = ls.run(ls.configure("laue-huss", "secp160r1", formulas=double), 0xb5)
run.correct, "slope" in run.trace().where(block="double")["name"]`;
    expect(await valueOf(script)).toEqual([true, true]);
  });

  it('is refuted at the line that computes the wrong coordinate', async () => {
    const body = `m = 3 * X1**2 + a * Z1**4
s = 4 * X1 * Y1**2
X3 = m**2 - 2 * s
Y3 = m * (s - X3) - 4 * Y1**4
return X3, Y3, 2 * Y1 * Z1`;
    const use = 'ls.configure("laue-huss", "toy-p", formulas=double)';
    expect(await failureOf(doubling(body) + use)).toMatchObject({
      line: 7,
      traceback: expect.not.stringContaining('/lib/'),
      message: expect.stringMatching(/In double, line 7: Y3 .*wrong.*should be/s),
    });
    expect(await failureOf(doubling(body.replace('- 4', '- 8')) + use)).toBeUndefined();
  });

  it.each([
    ['if X1 == 0:\n    pass', 4, /cannot compare or branch/],
    ['t = X1\nt = t ^ 2', 5, /x\*\*2/],
    ['return X1 % 7', 4, /needs no %/],
    ['return X1, Y1', 2, /must return X3, Y3, Z3/],
    ['while True:\n    X1 = X1 + 1', 5, /at most 1,000 operations/],
  ])('refuses %j', async (body, line, message) => {
    expect(await failureOf(doubling(body))).toMatchObject({
      line,
      message: expect.stringMatching(message),
    });
  });
});

describe('a failure', () => {
  it.each([
    ['def f():\r\n    return 1 / 0\r\nf()', 3, /^ZeroDivisionError/],
    ['x = 1\nx +', 3, /^SyntaxError/],
    ['\nls.configure("pontow-4", digit=0)', 3, /InputError: digit must be a whole number/],
    ['ls.run("saqib", 1.5)', 2, /^TypeError: The scalar is an int/],
    ['ls.sweep("pontow-4", digit=range(10**12))', 2, /from 1 to 2,000 values/],
    ['ls.plot([{"a": 0, "b": 0}], "a", "c")', 2, /no column 'c'. It has a, b/],
    ['ls.plot([{"a": 0, "b": 0}], "a", "b", log="y")', 2, /logarithmic/],
    ['json.loads("{")', 2, /JSONDecodeError/],
    ['import numpy', 2, /'numpy'\nScripts have the standard library/],
    ['input()', 2, /cannot ask for input/],
    ['def f(): f()\nf()', 2, /^RecursionError/],
  ])('of %j is at the script’s line %i', async (script, line, message) => {
    const failure = await failureOf(script);
    expect(failure).toMatchObject({ line, message: expect.stringMatching(message) });
    expect(failure!.traceback).toContain(`File "script.py", line ${line}`);
    expect(failure!.traceback).not.toMatch(/ladderscope\/|_pyodide|\.ts:/);
  });

  it('leaves nothing behind for the next script', async () => {
    await run('secret = 1; ls.run = None; 1 / 0');
    expect(await valueOf('"secret" in globals(), callable(ls.run)')).toEqual([false, true]);
  });

  it('is still shown after runaway output', async () => {
    const outputs = await run(`for _ in range(50): print("x" * 10**5); ls.show(ls.Table([{"a": 1}]))
1 / 0`);
    const of = (kind: string) => outputs.filter((each) => each.kind === kind);
    expect(of('text').reduce((sum, { text }) => sum + text.length, 0)).toBe(MOST_OUTPUT.characters);
    expect([of('table').length, of('cut').length, of('error').length]).toEqual([40, 2, 1]);
  });
});

it('tests a unit, runs a machine on it, and refuses a wrong one', async () => {
  const [right, wrong] = [hdl('redc.v'), hdl('redc.v', ['acc >= n ? acc - n : acc', 'acc'])].map(
    (files) => JSON.stringify(files),
  );
  const outputs = await run(`
mine, bad = await ls.unit(${right}, "secp160r1"), await ls.unit(${wrong}, "secp160r1")
result = ls.run(ls.configure("laue-huss", units={"multiplier": mine}))
print(mine.does, mine.shift, mine.latency, mine.ports["go"], result.correct, "testbench.v" in ls.testbench(mine))
print(bad.right, bad.failed["got"] != bad.failed["expected"], "rtl/my_squarer.v" in ls.testbench("B-163", does="square"))
print(ls.estimate(ls.configure("pontow-4", units={"multiplier": {"latency": 9, "dsps": 7}}))["dsps"])
ls.configure("laue-huss", units={"multiplier": bad})`);
  expect(outputs.flatMap((each) => each.text ?? []).join('')).toBe(
    'montgomery 160 162 start True True\nFalse True True\n7\n',
  );
  expect(outputs.at(-1).message).toMatch(/CheckError: .* last subtraction/);
});
