// Memory through the real server, where one issue's task queues those of the others.
import { expect } from 'vitest';
import { test } from '../../server/scene.js';
import { labelsOf, said } from '../world.js';
import { ANSWER, REMEMBER, sprocket } from './tracker.js';

test('five reports make a surge, one comment answers them, and the closing tells them of the fix', async ({
  github,
  serve,
}) => {
  const repository = github.addRepository();
  const server = await serve();
  await server.idle();
  const settle = async (delivery) => {
    await server.deliver(delivery);
    await server.idle();
  };
  for (const user of ['a', 'b', 'c', 'd', 'e']) await settle(repository.openIssue({ body: sprocket(), user }).opened());
  const [first, ...others] = repository.issues;
  expect([said(first), labelsOf(first)]).toEqual([[expect.stringContaining('5 people')], ['surge']]);

  await settle(first.comment('triager', REMEMBER));
  await settle(first.close('maintainer'));
  await settle(first.reopen('maintainer'));
  await settle(first.close('maintainer'));
  const told = [expect.stringContaining(ANSWER), expect.stringContaining('which this report matched')];
  expect(others.map(said)).toEqual(others.map(() => told));
  expect(github.requests.filter(({ path }) => path.includes('search'))).toHaveLength(10);
}, 120_000);
