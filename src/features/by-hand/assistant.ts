import type { Assistant } from './by-hand.worker';
import { client } from '../../session/workers/clients';

export const withAssistant = client<Assistant>(
  'editor’s assistant',
  () => new Worker(new URL('./by-hand.worker.ts', import.meta.url), { type: 'module' }),
);
