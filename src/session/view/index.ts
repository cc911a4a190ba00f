// What Explore shows of the run.
export { lengthOf } from '../timeline/window';
export { carriedTo, setLevel, show, toLinkView } from './link';
export * from './state';
