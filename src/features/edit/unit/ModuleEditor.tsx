// A unit in Verilog: its files on one side, and on the other what was understood and what the test found.
import { StreamLanguage } from '@codemirror/language';
import { verilog } from '@codemirror/legacy-modes/mode/verilog';
import { useEffect, useEffectEvent, useMemo, useRef, useState, type ReactElement } from 'react';
import {
  isModule,
  resolveChoice,
  sourceSchema,
  withFindings,
  withUnit,
  type Configuration,
  type UnitFunction,
  type UnitSource,
} from '../../../../sim-engine/designs';
import {
  placeOf,
  requireRight,
  sourceOf,
  starterFor,
  starterKit,
  unitFiles,
  unitKit,
  zipBundle,
  type Files,
} from '../../../../sim-engine/hardware';
import { warn } from '../../../session/notices';
import { arrivals, readFiles } from '../../../session/units/arrivals';
import { cancel, examiner, useExamination } from '../../../session/units/examiner';
import { unitPlace } from '../../../session/workspace/draft-places';
import { draftAt, dropDraft } from '../../../session/workspace/drafts';
import { OtherDrafts } from '../../../session/workspace/OtherDrafts';
import { download } from '../../../ui/download';
import { Menu } from '../../../ui/Menu';
import { Segments } from '../../../ui/Segments';
import { useStore } from '../../../ui/store';
import { TextEditor, type TextHandle } from '../../../ui/TextEditor';
import editor from '../Editor.module.css';
import { useConfiguration, useOwn, type Ground } from '../use-own';
import { Findings } from './Findings';
import type { UnitProps } from './props';
import styles from './Unit.module.css';

const VERILOG = StreamLanguage.define(verilog);
const USUAL: Record<string, UnitFunction> = {
  multiplier: 'multiply',
  squarer: 'square',
  adder: 'add',
};
const PURPOSES: Record<UnitFunction, string> = {
  multiply: 'multiplier',
  montgomery: 'multiplier',
  square: 'squarer',
  add: 'adder',
  subtract: 'adder',
};

function groundOf(
  configuration: Configuration,
  which: string,
  purpose: string,
): Ground<UnitSource> {
  const { own, curve } = resolveChoice(configuration);
  const unit = own?.units?.[which];
  const theirs = !!unit && isModule(unit);
  const { name, text } = starterFor({ does: USUAL[purpose] }, curve.field);
  const value = theirs ? sourceOf(unit) : { files: { [name]: text } };
  return { place: unitPlace(which, 'module', theirs ? value : null), value, theirs };
}

export function ModuleEditor({ which, purpose, tools, onPlace }: UnitProps): ReactElement {
  const configuration = useConfiguration();
  const { curve } = resolveChoice(configuration);
  const { field } = curve;
  const ground = useMemo(
    () => groundOf(configuration, which, purpose),
    [configuration, which, purpose],
  );
  const own = useOwn<UnitSource>({
    label: 'Your unit',
    schema: sourceSchema,
    ground,
    async apply(now, source, signal) {
      signal.addEventListener('abort', () => cancel('examine', source, field));
      const found = requireRight(await examiner.examine(source, field), 'It');
      return withFindings(withUnit(now, which, source), which, found);
    },
  });
  const { value, state } = own;
  // One that came in a link or a file is tested again, to show what it is.
  useEffect(() => {
    if (ground.theirs) examiner.examine(ground.value, field).catch(() => {});
  }, [ground, field]);
  const outcome = useExamination(value, field);
  const found = outcome?.value?.verdict?.found;

  const names = Object.keys(value.files);
  const [picked, pick] = useState<string>();
  const file = names.find((name) => name === picked) ?? names[0];
  const fault = useMemo(() => outcome?.error && placeOf(outcome.error), [outcome]);
  const marks = useMemo(() => (fault?.file === file ? [fault] : []), [fault, file]);
  const text = useRef<TextHandle>(null);
  const picker = useRef<HTMLInputElement>(null);
  const adds = useRef(false);
  const put = (files: Files): void =>
    own.replace({ files }, `The editor now holds ${Object.keys(files).join(', ')}.`);
  const arrived = useStore(arrivals, (all) => all.files);
  const take = useEffectEvent(put);
  useEffect(() => {
    if (!arrived || arrivals.get().files !== arrived) return;
    arrivals.set({ files: undefined });
    take(arrived);
  }, [arrived]);
  const open = async (given: File[]): Promise<void> => {
    const files = await readFiles(given);
    if (!adds.current) return put(files);
    const all = unitFiles(Object.entries({ ...value.files, ...files }));
    if (Object.keys(files).some((name) => name in value.files))
      own.replace({ ...value, files: all }, 'A file of that name was replaced.');
    else own.change({ ...value, files: all });
  };
  const browse = (adding: boolean): void => {
    adds.current = adding;
    picker.current!.click();
  };
  const isUntouched = state === 'in force' && !ground.theirs;
  const saveKit = (): void => {
    const files = found
      ? unitKit(value, found, curve)
      : starterKit({ does: USUAL[purpose] }, curve);
    download(`${found?.top ?? purpose}-testbench.zip`, zipBundle(files), 'application/zip');
  };
  const suited =
    found && PURPOSES[found.does] !== purpose && !outcome.value?.verdict?.failed
      ? PURPOSES[found.does]
      : undefined;
  const move = (to: string): void => {
    const there = groundOf(configuration, to, to);
    if (!there.theirs && !draftAt(there.place)) dropDraft(ground.place);
    arrivals.set({ files: value.files });
    onPlace(to);
  };
  const items = [
    { label: 'Open files…', act: () => browse(false) },
    { label: 'Add files…', act: () => browse(true) },
    ...(names.length > 1
      ? [
          {
            label: `Remove ${file}`,
            act: () =>
              own.replace(
                {
                  ...value,
                  files: Object.fromEntries(
                    Object.entries(value.files).filter(([name]) => name !== file),
                  ),
                },
                `${file} is removed.`,
              ),
          },
        ]
      : []),
    { label: `Download ${file}`, act: () => download(file, value.files[file], 'text/plain') },
    {
      label: 'Start from an empty module',
      act: () =>
        put(groundOf(withUnit(configuration, which, undefined), which, purpose).value.files),
    },
  ];
  return (
    <>
      <OtherDrafts place={ground.place} />
      <div className={editor.editor}>
        <div className={editor.toolbar}>
          {tools}
          <Menu items={items}>
            <button className="push">Files…</button>
          </Menu>
          <button disabled={!found && !isUntouched} onClick={saveKit}>
            Testbench
          </button>
          <input
            ref={picker}
            type="file"
            multiple
            hidden
            accept=".v,.sv,.vh,.svh"
            data-testid="unit-files"
            onChange={({ target }) => {
              if (target.files?.length)
                void open([...target.files])
                  .catch(({ message }: Error) => warn(message))
                  .then(() => (target.value = ''));
            }}
          />
        </div>
        <div className={`${styles.source} ${editor.text}`}>
          {names.length > 1 && (
            <Segments
              label="File"
              className={styles.files}
              options={names.map((name): [string, string] => [name, name])}
              value={file}
              onChange={pick}
            />
          )}
          <TextEditor
            key={file}
            ref={text}
            label="Verilog text"
            language={VERILOG}
            text={value.files[file]}
            marks={marks}
            onChange={(typed) => own.change({ ...value, files: { ...value.files, [file]: typed } })}
          />
        </div>
        <div className={editor.side} tabIndex={0} role="region" aria-label="What the check found">
          <Findings
            {...{ own, outcome, curve, purpose, isUntouched, fault }}
            onFault={() => {
              pick(fault!.file);
              setTimeout(() => text.current?.goTo(fault!.line));
            }}
          >
            {suited && <button onClick={() => move(suited)}>Use it as the {suited}</button>}
          </Findings>
        </div>
      </div>
    </>
  );
}
