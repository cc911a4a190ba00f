// Errors, number formats, CSV, memoising and seeded random numbers.
export { formatRows, type CsvCell } from './csv';
export { CheckError, InputError, quote, unlessRefused, within } from './errors';
export {
  abridge,
  formatChange,
  formatCount,
  formatCycles,
  formatPercent,
  formatTime,
} from './format';
export { memoise } from './memoise';
export { seededRandom, shuffled, type Random } from './random';
export { decodeText, readFileText } from './text';
