// The lanes below a field operation: its routine, the pipeline's stages, and the loads and stores.
import { formatCount, formatCycles } from '../../base';
import { ADDED, listingOf, RISC_INSTRUCTIONS, TAKEN_PENALTY, type Group } from '../../compile';
import {
  jumps,
  pipelineAt,
  STAGES,
  staysDuring,
  type PipelineStage,
  type Replay,
  type Retired,
} from '../../simulate';
import type { Track } from './track';
import { groupAt, hexWord, kindAt, textAt, wordMoved } from './instruction-text';
import {
  BARS_FROM_PIXELS,
  drawBar,
  instructionTrack,
  sharedLog,
  type InstructionLane,
  type LogOf,
} from './instruction-track';

function stageLane(replay: Replay, stage: PipelineStage): InstructionLane {
  const { firmware, decoded } = replay;
  const executes = stage === 'execute';
  return {
    label: stage[0].toUpperCase() + stage.slice(1),
    group: 'unit',
    parts: [stage],
    pale: !executes,
    // The first two stages need one cycle for an instruction, and wait for the rest.
    work: (row) => (executes ? row.cycles - (jumps(row) ? TAKEN_PENALTY : 0) : 1),
    bars: (row) =>
      staysDuring(row)
        .filter((stay) => stay.stage === stage)
        .map(({ pc, from, to, discarded }) => ({
          from,
          to,
          labels: [
            textAt(firmware, pc),
            textAt(firmware, pc).replaceAll(', ', ','),
            decoded[pc]?.mnemonic ?? '',
          ],
          kind: kindAt(firmware, pc),
          style: discarded ? 'struck' : executes ? undefined : 'pale',
        })),
    hit(row, cycle) {
      const stay = pipelineAt(row, cycle)[stage];
      if (!stay) return { title: 'A bubble', detail: 'The pipeline refills after a jump.' };
      const { pc, from, to, discarded } = stay;
      const title = textAt(firmware, pc);
      if (discarded) return { title, detail: 'Thrown away: the jump ahead of it is taken.' };
      const time = `${formatCycles(to - from)} from ${formatCount(from)}`;
      if (executes)
        return { title, detail: `${RISC_INSTRUCTIONS[decoded[pc].mnemonic].meaning}. ${time}.` };
      const held = to - from > 1 ? `, held up by ${decoded[row.pc].mnemonic}` : '';
      return { title, detail: `${time}${held}.` };
    },
  };
}

/** The instructions of one group, each with the word that it yields or moves. */
function groupLane(replay: Replay, label: string, group: Group): InstructionLane {
  const { firmware, decoded } = replay;
  const inGroup = decoded.map((_, pc) => groupAt(replay, pc) === group);
  const facts = (row: Retired): [name: string, value: string] => {
    const { mnemonic } = decoded[row.pc];
    if (group !== 'extension') return [wordMoved(firmware, row), hexWord(row.rdAfter)];
    return [mnemonic, (mnemonic === 'mulgf2' ? hexWord(row.rsAfter) : '') + hexWord(row.rdAfter)];
  };
  return {
    label,
    group: group === 'extension' ? 'unit' : 'memory',
    parts: [group === 'extension' ? group : 'memory'],
    pale: group === 'load',
    work: (row) => (inGroup[row.pc] ? row.cycles : 0),
    bars(row) {
      if (!inGroup[row.pc]) return [];
      const [name, value] = facts(row);
      return [
        {
          from: row.start,
          to: row.start + row.cycles,
          labels: [`${name} ${value}`, name, name.replace(/\[.*/, '')],
          kind: kindAt(firmware, row.pc),
          style: group === 'load' ? 'pale' : undefined,
        },
      ];
    },
    hit: (row) =>
      inGroup[row.pc]
        ? { title: textAt(firmware, row.pc), detail: facts(row).join(': ') }
        : undefined,
  };
}

/** The parts of each routine, as its comments name them; closer in, each comment by itself. */
function routineTrack(replay: Replay, logOf: LogOf): Track {
  const { firmware } = replay;
  const listing = listingOf(firmware);
  const headings = listing.map(({ routine, heading }) =>
    routine ? (heading ?? routine.label) : 'main',
  );
  const parts = headings.map((heading) => heading.split(':')[0]);
  return {
    label: 'Routine',
    group: 'unit',
    draw(frame) {
      const { pen, viewport, top, height } = frame;
      const log = logOf(viewport.from, viewport.to);
      if (!log) {
        const hint = ['Zoom in to see the instructions'];
        return pen.label(hint, viewport.left, viewport.right - viewport.left, top + height / 2, {
          colour: 'muted',
        });
      }
      const names = viewport.pixelsPerCycle < BARS_FROM_PIXELS ? parts : headings;
      for (let i = 0, first = log.timed(0); i < log.length; i++) {
        const { start, cycles, next } = log.timed(i);
        const { pc } = first;
        if (i < log.length - 1 && names[next] === names[pc]) continue;
        const labels = [names[pc], parts[pc]];
        drawBar(frame, {
          from: first.start,
          to: start + cycles,
          labels,
          kind: kindAt(firmware, pc),
          style: 'pale',
        });
        first = log.timed(i + 1);
      }
    },
    hit(cycle) {
      const { routine, heading } = listing[replay.at(cycle).pc];
      return { title: routine ? `${routine.label}: ${routine.purpose}` : 'main', detail: heading };
    },
  };
}

export function riscTracks(replay: Replay): Track[] {
  const logOf = sharedLog(replay);
  const added = ADDED[replay.firmware.extension];
  const lanes = [
    ...STAGES.map((stage) => stageLane(replay, stage)),
    ...(added.length > 0 ? [groupLane(replay, 'Extension', 'extension')] : []),
    groupLane(replay, 'Loads', 'load'),
    groupLane(replay, 'Stores', 'store'),
  ];
  return [
    routineTrack(replay, logOf),
    ...lanes.map((lane) => instructionTrack(replay, logOf, lane)),
  ];
}
