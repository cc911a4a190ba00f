import { expect, it } from 'vitest';
import { runPool } from './pool';

it('gives the other tasks to a free worker while one is held up', async () => {
  const reported: number[][] = [];
  let release!: (value: number) => void;
  const slow = () => new Promise<number>((resolve) => (release = resolve));
  await runPool([1, 2, 3], [slow, async (n) => 10 * n], (outcome, index) => {
    reported.push([index, outcome]);
    if (index === 2) release(-1);
  });
  expect(reported).toEqual([
    [1, 20],
    [2, 30],
    [0, -1],
  ]);
});

it('starts nothing after an abort', async () => {
  const controller = new AbortController();
  const started: number[] = [];
  await runPool(
    [1, 2, 3],
    [async (n) => started.push(n)],
    () => controller.abort(),
    controller.signal,
  );
  expect(started).toEqual([1]);
});

it('fails if a worker does', async () => {
  await expect(runPool([1], [() => Promise.reject(new Error('lost'))], () => {})).rejects.toThrow(
    'lost',
  );
});
