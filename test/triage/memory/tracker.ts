// Reports of one unknown error, and a task that is followed by those that it asks for.
import type { FakeIssue } from '../../support/fake-issue.js';
import type { useWorld } from '../world.js';

type World = ReturnType<typeof useWorld>;

export const ANSWER = 'Rebuild the table with `widget sprockets --rebuild`.';
export const REMEMBER = `/diagnose remember\n${ANSWER}`;

export function sprocket(flange = 17, before = '') {
  return `${before}\nIt fails:\n\n\`\`\`\nRuntimeError: the sprocket table has no row for flange ${flange}\n\`\`\`\n`;
}

export async function settle(world: World, issue: FakeIssue, overrides = {}) {
  const { nudges } = await world.run(issue, overrides);
  for (const { number, news } of nudges)
    await world.run(world.repository.issues[number - 1], { ...overrides, news: [news] });
  return nudges;
}

/** Each by a person of its own. */
export function openReports(world: World, count: number, options = {}, before = '') {
  return Array.from({ length: count }, () => {
    const number = world.repository.issues.length + 1;
    return world.open(sprocket(number, before), { user: `reporter${number}`, ...options });
  });
}

export async function report(world: World, before = '', overrides = {}) {
  const [issue] = openReports(world, 1, {}, before);
  await settle(world, issue, overrides);
  return issue;
}

/** An issue with a remembered answer. */
export async function taught(world: World, command = REMEMBER, overrides = {}) {
  const [source] = openReports(world, 1);
  source.comment('triager', command);
  await settle(world, source, overrides);
  return source;
}
