import type { ReactElement } from 'react';
import type { Exchange, Machine, Program } from '../../../sim-engine/model';
import { formatCall, hostRegisters, INSTRUCTIONS } from '../../../sim-engine/compile';
import styles from './LanguageGuide.module.css';

function meaningOf(exchange: Exchange): string {
  if (exchange.kind === 'constant') return exchange.meaning;
  if (exchange.kind === 'output') return `the result’s ${exchange.output}`;
  const { input, element, fromBit } = exchange;
  return `the ${input}${element ? `’s ${element}` : ''}${fromBit ? `, from bit ${fromBit}` : ''}`;
}

function Instructions({ machine, added }: { machine: Machine; added: boolean }): ReactElement {
  const timings = machine.units.flatMap((unit) => unit.timings);
  return (
    <table>
      <thead>
        <tr>
          <th colSpan={2}>{added ? 'Instructions that we add' : 'The thesis’s instructions'}</th>
          <th className="number" title="Simulated, with the fetch">
            cycles
          </th>
        </tr>
      </thead>
      <tbody>
        {INSTRUCTIONS.filter((each) => each.added === added).map(
          ({ mnemonic, parameters, meaning, opcode }) => (
            <tr key={mnemonic}>
              <th scope="row">
                <code>{formatCall(mnemonic, parameters)}</code>
              </th>
              <td>{meaning}</td>
              <td className="number">
                {!parameters.includes('u') &&
                  (timings.find((timing) => timing.opcode === opcode)?.latency ?? 1) +
                    machine.sequencer.fetch}
              </td>
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}

export function LanguageGuide({
  machine,
  program,
}: {
  machine: Machine;
  program: Program;
}): ReactElement {
  return (
    <section className={styles.guide} aria-label="The language" tabIndex={0}>
      <Instructions machine={machine} added={false} />
      <Instructions machine={machine} added />
      <table>
        <thead>
          <tr>
            <th colSpan={2}>The host’s registers</th>
            <th className="number">slot</th>
          </tr>
        </thead>
        <tbody>
          {hostRegisters(machine, program.variables).map(({ name, slot, exchange }) => (
            <tr key={name}>
              <th scope="row">
                <code>{name}</code>
              </th>
              <td>{meaningOf(exchange!)}</td>
              <td className="number">{slot}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        Any other name takes a free slot. <code>X[0^bit]</code> and <code>X[1^bit]</code> are a pair
        that the scalar’s bit swaps. At <code>End</code>, a set zero flag means that the result is
        infinity.
      </p>
    </section>
  );
}
