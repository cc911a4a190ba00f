export { SHORTCUTS as COMPARE_SHORTCUTS } from '../../session/timeline/shortcuts';
