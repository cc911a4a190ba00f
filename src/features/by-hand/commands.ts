// What the keys and the buttons do to the selected operation.
import {
  earliestFit,
  moveTo,
  nextFit,
  unitsFor,
  waysOn,
  type Draft,
  type Grip,
} from '../../../sim-engine/studies';

/** Gives the new draft, or nothing if the operation cannot go there. */
type Command = (grip: Grip) => Draft | undefined;

const placeOf = ({ draft, index }: Grip): [unit: number, start: number] => [
  draft[index].option.unit,
  draft[index].start,
];

const nudge =
  (by: number): Command =>
  (grip) => {
    const [unit, start] = placeOf(grip);
    return start + by < 0 ? undefined : moveTo(grip, unit, start + by).draft;
  };

const toOtherUnit =
  (by: number): Command =>
  (grip) => {
    const [unit, start] = placeOf(grip);
    const units = unitsFor(grip.exercise, grip.work);
    const next = units[units.indexOf(unit) + by];
    return next === undefined ? undefined : moveTo(grip, next, start).draft;
  };

export const toEarliest: Command = (grip) => earliestFit(grip, placeOf(grip)[0])?.draft;

export const takeOff = ({ draft, index }: Grip): Draft => draft.toSpliced(index, 1);

const nextWay: Command = ({ exercise, draft, index, work }) => {
  const { option } = draft[index];
  const ways = waysOn(exercise, work, option.unit);
  return draft.with(index, {
    ...draft[index],
    option: ways[(ways.indexOf(option) + 1) % ways.length],
  });
};

/** By `KeyboardEvent.key`, letters in lowercase, with "⇧" before an arrow for Shift. */
export const COMMANDS: Record<string, Command | undefined> = {
  ArrowLeft: nudge(-1),
  ArrowRight: nudge(1),
  '⇧ArrowLeft': (grip) => nextFit(grip, ...placeOf(grip), -1)?.draft,
  '⇧ArrowRight': (grip) => nextFit(grip, ...placeOf(grip), 1)?.draft,
  ArrowUp: toOtherUnit(-1),
  ArrowDown: toOtherUnit(1),
  e: toEarliest,
  w: nextWay,
  Delete: takeOff,
  Backspace: takeOff,
};
