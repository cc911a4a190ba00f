import { button, expect, explore, showPane, test } from '../support/app';

test('without a model the pane says why, and the server builds one without the scalar', async ({
  page,
}) => {
  await explore(page, 'design=pontow-1&curve=toy-2m');
  await showPane(page, 'Waves');
  await expect(page.getByRole('tabpanel')).toContainText(/software/);

  const bodies: string[] = [];
  page.context().on('request', (request) => bodies.push(request.postData() ?? ''));
  await explore(page, 'design=pontow-4&curve=toy-2m&set.digit=2&scalar=2b');
  await button(page, 'Check RTL').click();
  await button(page, 'RTL agrees').click();
  await button(page, 'Check with Verilator too').click();
  await expect(page.getByTestId('rtl-report')).toContainText('The Verilator model', {
    timeout: 200_000,
  });
  await button(page, 'Close').click();
  await showPane(page, 'Waves');
  await expect(page.getByTestId('wave-busy_o')).toHaveText('1', { timeout: 200_000 });
  const [request] = bodies.filter(Boolean).map((body) => JSON.parse(body));
  expect(request.parameters.digit).toBe(2);
  expect([request.scalar, request.point]).toEqual([undefined, undefined]);
});
