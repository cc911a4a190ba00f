// The sections that `npm run docs` writes, by name. They come out the same on every computer.
import { GLOSSARY } from '../../src/session/glossary/glossary';
import { cores } from './cores';
import { assumedDelays, estimateError } from './estimate';
import { attackOutcomes, defenceOutcomes, searchResults } from './experiments';
import { ourSettings, overlapGains } from './our-design';
import { bestSchedules, efficiency, headlines, nCoreTimes, tallies, x25519Cycles } from './papers';

function glossary(): string {
  return Object.entries(GLOSSARY)
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .map(([term, meaning]) => `- **${term}**: ${meaning}`)
    .join('\n');
}

/** `npm test` fails if one of these is stale. */
export const QUICK_SECTIONS = {
  glossary,
  cores,
  headlines,
  tallies,
  'n-core-times': nCoreTimes,
  efficiency,
  'best-schedules': bestSchedules,
  'x25519-cycles': x25519Cycles,
  'estimate-error': estimateError,
  'assumed-delays': assumedDelays,
};

/** These take longer, so only `npm run test:slow` checks them. */
export const SLOW_SECTIONS = {
  'our-settings': ourSettings,
  'overlap-gains': overlapGains,
  'search-results': searchResults,
  attacks: attackOutcomes,
  defences: defenceOutcomes,
};
