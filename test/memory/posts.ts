// Posts with one failure each, and a replay of them.
import { fingerprintOf } from '../../src/memory/fingerprint.js';
import { Replay } from '../../src/memory/replay/replay.js';
import { readReport } from '../../src/read/report.js';
import { smallCatalogue } from '../history/small-catalogue.js';

export const REPOSITORY = 'acme/widgets';
export const SPROCKET = 'RuntimeError: the sprocket table has no row for flange 17';

export const day = (count: number) => Date.UTC(2025, 0, 1 + count);

/** The functions are named from the innermost out. */
export function traceback(error: string, ...functions: string[]) {
  const frames = functions.toReversed().map((name) => `  File "/v/site-packages/widget/db.py", line 9, in ${name}`);
  return ['Traceback (most recent call last):', ...frames, error].join('\n');
}

export function panic(message: string, place = 'src/table/rows.rs:40', ...functions: string[]) {
  const frames = functions.map((name, index) => `  ${index + 1}: 0x7f3a${index} - widget::${name}`);
  return [`thread 'main' panicked at '${message}', ${place}`, ...frames].join('\n');
}

/** Words that only this story has, as a reporter's account of their own program. */
export function storyOf(topic: string, length: number) {
  return `I ran ${Array.from({ length }, (_, index) => `${topic}${index}`).join(' ')}.`;
}

function read(error: string, title: string, story = '') {
  const post = { title, body: `${story}\n\`\`\`\n${error}\n\`\`\`` };
  return { post, report: readReport([post], smallCatalogue.vocabulary) };
}

export function printOf(error: string, title = 'Help') {
  return fingerprintOf(read(error, title).report, REPOSITORY)!;
}

/** What each issue would have linked, by its number. */
export function replayed(rows) {
  const replay = new Replay();
  for (const { error = '', title = 'Help', story, ...row } of rows) {
    const { post, report } = read(error, title, story);
    replay.add({ repository: REPOSITORY, ...post, ...row }, report);
  }
  return new Map([...replay.links()].map(({ issue, related }) => [issue.number, related]));
}

/** The numbers that the last of these would have linked. */
export function linksOfLast(...rows) {
  return (
    replayed(rows)
      .get(rows.at(-1).number)
      ?.map(({ number }) => number) ?? []
  );
}
