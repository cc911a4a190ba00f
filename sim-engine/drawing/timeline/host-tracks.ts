// The lanes of a host that drives a peripheral: what its software does, and the words on its bus.
import { formatCycles } from '../../base';
import { formatInteger, toHex, type Notation } from '../../math';
import type { Transfer } from '../../model';
import { BUS_BITS } from '../../units';
import { formatOperation } from '../../compile';
import { transferredWord, type Executed, type Recording } from '../../simulate';
import { drawLoad, eachInView, isCrowded, rowNear, type Track } from './track';
import { BAR_INSET, unitTrack } from './unit-track';

/** A host's own operations, and between them its work for the hardware. */
export function hostTrack(recording: Recording, unit: number): Track {
  const { run, activities } = recording;
  const own = unitTrack(recording, unit);
  const { driving } = activities;
  return {
    ...own,
    load: (from, to) =>
      own.load!(from, to) + (driving.before(to) - driving.before(from)) / (to - from),
    draw(frame) {
      const { pen, viewport, top, height } = frame;
      const [y, tall] = [top + BAR_INSET, height - 2 * BAR_INSET];
      if (isCrowded(driving, viewport)) {
        drawLoad(frame, driving, 'copy', y, -tall);
        return own.draw(frame);
      }
      for (const { row, start, timing } of run.between(viewport.from, viewport.to)) {
        for (const { from, to, kind, label } of timing.host ?? []) {
          const [x, width] = viewport.clip(start + from, start + to);
          if (width <= 0) continue;
          const moving = kind === 'transfer';
          pen.bar(
            moving ? 'copy' : 'raised',
            x,
            y,
            Math.max(1, width - (width > 3 ? 1 : 0)),
            tall,
            frame.alpha(row),
          );
          pen.label([label], x, width, y + tall / 2, {
            colour: moving && frame.alpha(row) === 1 ? 'on-copy' : 'ink',
          });
        }
      }
      own.draw(frame);
    },
    hit(cycle, slack) {
      for (const { row, start, timing, operation } of run.between(cycle, cycle + 1e-6)) {
        const work = timing.host?.find(
          ({ from, to }) => cycle >= start + from && cycle < start + to,
        );
        if (work)
          return {
            row,
            title: `Host: ${work.label}`,
            detail: `${formatCycles(work.to - work.from)}, for ${formatOperation(operation)}.`,
          };
      }
      return own.hit(cycle, slack);
    },
  };
}

function transferName({ operation }: Executed, { carries, detail }: Transfer): string {
  const names = { a: operation.operands[0], b: operation.operands[1], result: operation.value };
  return carries === 'command' || carries === 'status' ? carries : `${names[carries]}[${detail}]`;
}

export function busTrack({ run, activities: { bus } }: Recording, notation: Notation): Track {
  const at = (index: number): [Executed, Transfer, string] => {
    const executed = run.executed(bus.row[index]);
    const transfer = executed.timing.transfers!.find(
      ({ from }) => executed.start + from === bus.from[index],
    )!;
    // A command and a status are fields of bits, which only hex shows.
    const isNumber = transfer.carries !== 'command' && transfer.carries !== 'status';
    const word = transferredWord(run, executed, transfer);
    return [executed, transfer, formatInteger(word, BUS_BITS, isNumber ? notation : 'hex')];
  };
  return {
    label: 'APB',
    group: 'memory',
    parts: ['host', 'bus'],
    load: (from, to) => (bus.before(to) - bus.before(from)) / (to - from),
    draw(frame) {
      const { pen, viewport, top, height } = frame;
      if (isCrowded(bus, viewport))
        return drawLoad(frame, bus, 'copy', top + height - 1, height - 2);
      eachInView(bus, viewport, (i) => {
        const [x, width] = viewport.clip(bus.from[i], bus.to[i]);
        const alpha = frame.alpha(bus.row[i]);
        pen.bar('copy', x, top + 1, Math.max(1, width - (width > 3 ? 1 : 0)), height - 2, alpha);
        if (width < 20) return;
        const [executed, transfer, word] = at(i);
        const name = transferName(executed, transfer);
        pen.label([`${name} ${word}`, name], x, width, top + height / 2, {
          colour: alpha < 1 ? 'ink' : 'on-copy',
          mono: true,
        });
      });
    },
    hit(cycle, slack) {
      if (rowNear(bus, cycle, slack) === undefined) return undefined;
      const [executed, transfer, word] = at(bus.firstAfter(cycle - slack));
      return {
        row: executed.row,
        title: `${transfer.write ? 'Write' : 'Read'} ${transferName(executed, transfer)} = ${word}`,
        detail: `At 0x${toHex(BigInt(transfer.address), 12)}, in ${formatCycles(transfer.to - transfer.from)}, for ${formatOperation(executed.operation)}.`,
      };
    },
  };
}
