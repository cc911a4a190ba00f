// The configurations that a person has changed. Edits go to one piece until one would drop
// something that they wrote; that piece then stays as it is, and a new one takes over.
import {
  findDesign,
  storedForm,
  validateSaved,
  writtenParts,
  type Configuration,
  type Saved,
} from '../../../sim-engine/designs';
import { hasSecrets, withoutSecrets } from '../../../sim-engine/math';
import { chosenIn, hasOwnSchedule } from '../own-schedule';
import { Collection } from './collection';
import { forget, save, type Piece } from './pieces';

export const designs = new Collection('design', validateSaved);

let inHand: Pick<Piece, 'id' | 'revision'> | undefined;

/** Empty if no piece takes this tab's edits yet. */
export const workInHand = (): string => inHand?.id ?? '';

export function takeInHand(id = ''): void {
  inHand = designs.get(id);
}

const usualName = ({ design, curve }: Configuration): string =>
  `${findDesign(design).shortName}, ${curve}`;

const isUnnamed = ({ name, content }: Piece<Saved>): boolean =>
  name === usualName(content.configuration);

/** This storage outlasts the visit. */
const storable = (configuration: Configuration): Configuration =>
  withoutSecrets(chosenIn(configuration));

const contentOf = (configuration: Configuration): object =>
  storedForm({
    configuration: storable(configuration),
    view: hasSecrets(configuration) ? { omitted: 'scalar' } : undefined,
  });

const partsIn = (configuration: Configuration): string[] => [
  ...writtenParts(configuration),
  ...(configuration.schedules ? ['schedule'] : []),
];

const writing = ({ own, program, schedules }: Configuration): string =>
  JSON.stringify([own, program, schedules?.blocks]).replaceAll(',null]', ']');

function isSame(stored: Configuration, other: Configuration): boolean {
  const [a, b] = [stored, other].map((each) =>
    JSON.stringify([
      each.design,
      each.curve,
      each.parameters,
      each.point,
      each.inputs,
      each.target,
      writing(each),
    ]),
  );
  return a === b;
}

function isStock(configuration: Configuration): boolean {
  const { design, curve, parameters, point, target } = configuration;
  const chosen = curve !== findDesign(design).defaultCurve || point || target;
  return !chosen && Object.keys(parameters!).length + partsIn(configuration).length === 0;
}

/**
 * Stores an edit. A guided one is kept only if something was written. Gives the names of the parts
 * that stayed behind in the earlier piece.
 */
export function keepEdit(from: Configuration, to: Configuration, guided: boolean): string[] {
  const [before, after] = [from, to].map(storable);
  const twinOf = (configuration: Configuration): Piece<Saved> | undefined =>
    designs
      .all()
      .find((each) => isUnnamed(each) && isSame(each.content.configuration, configuration));
  inHand ??= twinOf(before);
  let piece = inHand && designs.get(inHand.id);
  const held = piece?.content.configuration;
  const dropped = partsIn(before).filter(
    (part) =>
      !partsIn(after).includes(part) &&
      (held || (!guided && (part !== 'schedule' || hasOwnSchedule(from)))),
  );
  // It came from a link or a file, or Back has brought it.
  if (dropped.length > 0 && !(held && writing(held) === writing(before)) && !twinOf(before))
    save(designs.kind, { name: usualName(before), content: contentOf(from) });
  // After Back, or an edit in another tab, the piece holds writing that is not on screen.
  if (held && (dropped.length > 0 || writing(held) !== writing(before))) inHand = piece = undefined;
  const isOwnName = piece && !isUnnamed(piece);
  const twin = twinOf(after);
  if (!isOwnName && (twin || isStock(after) || (guided && !piece && partsIn(after).length === 0))) {
    const isRedundant = piece && piece.id !== twin?.id && piece.revision === inHand!.revision;
    if (isRedundant) forget(piece!.id);
    inHand = twin;
  } else {
    inHand = save(designs.kind, {
      ...(piece && inHand),
      name: isOwnName ? piece!.name : usualName(after),
      content: contentOf(to),
    });
  }
  return dropped;
}

/** Back and Forward take the piece in hand along, unless that would cost it any writing. */
export function keepReturn(to: Configuration): void {
  const held = designs.get(workInHand())?.content.configuration;
  const after = storable(to);
  if (held && writing(held) === writing(after) && !isSame(held, after)) keepEdit(held, to, false);
}
