export { play, togglePlay } from './view';
