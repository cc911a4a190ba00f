/** Starting points for the sweep screen, as the queries of their links. It opens on the first. */
export const EXAMPLES: { label: string; query: string }[] = [
  {
    label: 'Digit size, in three codesigns',
    query:
      'design=pontow-2,pontow-3,pontow-4&vary.digit=1,2,3,4,6,8,12,16,21,24,28,32,42,56,84,167',
  },
  {
    label: 'Multipliers and word width',
    query: 'design=laue-huss&vary.multipliers=1..8&vary.word=all&vary.table=kept&clock=estimate',
  },
  {
    label: 'Three papers on one curve',
    query:
      'design=saqib,pontow-4,puttmann-accelerator&curve=B-233&vary.strategy=all&vary.digit=4,8,16,32,59,117&clock=estimate',
  },
  {
    label: 'Cores, until the divider saturates',
    query: 'design=sasdrich-multi&vary.cores=1..32&vary.jobs=96&axes=area,throughput&scale=linear',
  },
];
