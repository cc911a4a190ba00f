// The three stages of the pipeline, each with the instruction that is in it.
import type { ReactElement } from 'react';
import { hexWord, textAt } from '../../../sim-engine/drawing';
import { STAGES, type Replay } from '../../../sim-engine/simulate';
import { Block } from './Block';
import { GAP, part, type Box } from './boxes';
import { kindClass } from './kind-class';
import type { Moment } from './moment';
import styles from './Pipeline.module.css';
import { Wire } from './Wire';

interface Props {
  replay: Replay;
  moment: Moment;
  box: Box;
  cycle: number;
}

export function Stages({
  replay: { firmware, decoded },
  moment: { stays, row },
  box,
  cycle,
}: Props): ReactElement {
  return (
    <>
      {STAGES.map((stage, i) => {
        const own = part(box, 'x', i, STAGES.length, GAP);
        const stay = stays[stage];
        const title = stage[0].toUpperCase() + stage.slice(1);
        const wire = i > 0 && (
          <Wire
            from={own.x - GAP}
            to={own.x}
            y={own.y + own.height / 2}
            lit={stay?.from === cycle}
            right
          />
        );
        if (!stay) {
          return (
            <g key={stage}>
              {wire}
              <Block box={own} part={stage} title={title} note="after a jump" text="bubble" />
            </g>
          );
        }
        const { pc, from, to, discarded } = stay;
        const progress = to - from > 1 ? `cycle ${cycle - from + 1} of ${to - from}` : '';
        const waiting = cycle > from ? `waits for ${decoded[row.pc].mnemonic}` : '';
        const word =
          pc in firmware.code ? `0x${hexWord(firmware.code[pc]).slice(4)}, from ${pc}` : '';
        const notes = { fetch: waiting || word, decode: waiting, execute: progress };
        return (
          <g key={stage}>
            {wire}
            <Block
              box={own}
              part={stage}
              title={title}
              note={discarded ? 'thrown away' : notes[stage]}
              text={textAt(firmware, pc)}
              busy={!discarded}
              className={discarded ? styles.discarded : kindClass(firmware, pc) || styles.plain}
            />
          </g>
        );
      })}
    </>
  );
}
