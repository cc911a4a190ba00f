// What was understood of a module's ports and parameters, each open to correction.
import { useState, type ReactElement } from 'react';
import { InputError } from '../../../../sim-engine/base';
import { INPUT_ROLES, OUTPUT_ROLES, type PortRole } from '../../../../sim-engine/model';
import type { UnitSource } from '../../../../sim-engine/designs';
import { parseConstant, ROLE_MEANINGS, type Examination } from '../../../../sim-engine/hardware';
import editor from '../Editor.module.css';
import styles from './Unit.module.css';

interface Props {
  source: UnitSource;
  examination?: Examination;
  onChange(source: UnitSource): void;
}

const SHARED: PortRole[] = ['high', 'low', 'unused'];

function Parameter({
  name,
  value,
  onChange,
}: {
  name: string;
  value: string;
  onChange(value: string): void;
}): ReactElement {
  const [problem, setProblem] = useState<string>();
  const commit = (text: string): void => {
    try {
      const constant = parseConstant(name, text);
      setProblem(undefined);
      if (constant !== value) onChange(constant);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.message);
    }
  };
  return (
    <tr>
      <th scope="row">
        <code>{name}</code>
      </th>
      <td />
      <td>
        <input
          aria-label={`Parameter ${name}`}
          aria-invalid={!!problem}
          defaultValue={value}
          onBlur={({ target }) => commit(target.value)}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && commit(currentTarget.value)}
        />
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
      </td>
    </tr>
  );
}

export function Ports({ source, examination: latest, onChange }: Props): ReactElement {
  // The table stays while a correction is being tried.
  const [examination, keep] = useState(latest);
  if (latest && latest !== examination) keep(latest);
  const { ports = [], settings = {}, tops = [] } = examination ?? {};
  const { files, roles = {} } = source;
  const give = (name: string, role: PortRole): void => {
    const others = Object.entries(roles).filter(
      ([, other]) => other !== role || SHARED.includes(role),
    );
    onChange({ ...source, roles: { ...Object.fromEntries(others), [name]: role } });
  };
  const isCorrected = (source.roles ?? source.parameters ?? source.top) !== undefined;
  if (!examination && !isCorrected) return <></>;
  return (
    <section className={styles.ports}>
      <h2 className={editor.heading}>
        What was understood{tops.length === 1 && <code>of {tops[0]}</code>}
        {isCorrected && (
          <button className="link push" onClick={() => onChange({ files })}>
            Forget my corrections
          </button>
        )}
      </h2>
      {tops.length > 1 && (
        <select
          aria-label="The unit’s module"
          value=""
          onChange={({ target }) => onChange({ ...source, top: target.value })}
        >
          <option value="" disabled>
            Choose a module
          </option>
          {tops.map((top) => (
            <option key={top}>{top}</option>
          ))}
        </select>
      )}
      <table>
        <tbody>
          {ports.map(({ name, bits, input, role: guessed, inverted }) => {
            const role = roles[name] ?? guessed;
            return (
              <tr key={name}>
                <th scope="row">
                  <code>{name}</code>
                </th>
                <td className={editor.remark}>
                  {input ? 'in' : 'out'}
                  {bits > 1 && `, ${bits} bits`}
                  {inverted && ', active low'}
                </td>
                <td>
                  <select
                    aria-label={`Port ${name}`}
                    aria-invalid={!role}
                    value={role ?? ''}
                    onChange={({ target }) => give(name, target.value as PortRole)}
                  >
                    {!role && <option value="">Choose…</option>}
                    {(input ? INPUT_ROLES : OUTPUT_ROLES).map((each) => (
                      <option key={each} value={each}>
                        {ROLE_MEANINGS[each]}
                      </option>
                    ))}
                  </select>
                </td>
              </tr>
            );
          })}
          {Object.entries(settings).map(([name, value]) => (
            <Parameter
              key={`${name} ${value}`}
              {...{ name, value }}
              onChange={(next) =>
                onChange({ ...source, parameters: { ...source.parameters, [name]: next } })
              }
            />
          ))}
        </tbody>
      </table>
    </section>
  );
}
