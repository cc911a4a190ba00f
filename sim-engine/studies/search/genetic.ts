// Laue and Huss's genetic algorithm (section 4.1). It weighs nothing, so it finds a whole front.
import type { Random } from '../../base';
import {
  cross,
  mutate,
  randomGenes,
  type Fitness,
  type Genome,
  type SearchSpace,
  type Walk,
} from './genes';

type Criteria = Pick<Fitness, 'length' | 'multipliers'>;
type Individual = Criteria & { genes: Genome };

/** For each allocation: how many outlive a generation, and how many are born in one. */
const [SURVIVORS, CHILDREN] = [8, 12];

/** The paper's score: how many others an individual equals or beats in both criteria. */
export function paretoScores(generation: Criteria[]): number[] {
  return generation.map(
    (one) =>
      generation.filter(
        (other) =>
          other !== one && one.length <= other.length && one.multipliers <= other.multipliers,
      ).length,
  );
}

/**
 * The score alone would let the knee of the front crowd out its ends, so each allocation keeps its
 * shortest. Of equals only the youngest stays, which lets a generation drift across a plateau.
 */
function survivors(generation: Individual[], allocation: number): Individual[] {
  const own = generation.filter(({ genes }) => genes.allocation === allocation);
  return [...new Map(own.map((each) => [each.length, each])).values()]
    .sort((a, b) => a.length - b.length)
    .slice(0, SURVIVORS);
}

export function* evolve(space: SearchSpace, random: Random): Walk {
  const allocations = [...space.graphs.keys()];
  let generation: Individual[] = [];
  for (let i = 0; i < CHILDREN; i++) {
    for (const allocation of allocations) {
      const genes = randomGenes(space, random, allocation);
      generation.push({ genes, ...(yield genes) });
    }
  }
  for (;;) {
    const parents = allocations.flatMap((allocation) => survivors(generation, allocation));
    const scores = paretoScores(parents);
    const select = (): Genome => {
      const [a, b] = [random(parents.length), random(parents.length)];
      return parents[scores[a] >= scores[b] ? a : b].genes;
    };
    generation = [...parents];
    for (let i = 0; i < CHILDREN * allocations.length; i++) {
      let genes = random(2) === 0 ? cross(select(), select(), random) : select();
      do genes = mutate(space, genes, random).genes;
      while (random(2) === 0);
      generation.push({ genes, ...(yield genes) });
    }
  }
}
