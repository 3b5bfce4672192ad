// The output that the pages show is what dejabug gives.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { builtInCatalogue } from '../../src/catalogue/built-in.js';
import { extendCatalogue } from '../../src/catalogue/load/extend.js';
import { diagnose } from '../../src/diagnosis/json.js';
import { readReport } from '../../src/read/report.js';
import cues from '../../src/read/statements/cues.json' with { type: 'json' };
import { settle } from '../triage/memory/tracker.js';
import { said, useWorld } from '../triage/world.js';

const read = (path) => readFileSync(path, 'utf8');
const quotesIn = (page) => page.match(/(?:^>.*\n)+/gm).map((quote) => quote.replace(/^> ?/gm, '').trim());
const blockIn = (page, language) => new RegExp(`^(\`{3,})${language}\\n([^]*?)^\\1$`, 'm').exec(page)[2];
const reportOf = (body) => readReport([{ body }], builtInCatalogue().vocabulary);

describe('the README', () => {
  const page = read('README.md');
  const [knownProblem, earlierReport] = quotesIn(page);
  const world = useWorld();

  async function report(ledger) {
    const error = `Error: ledger ${ledger} is locked by another writer and cannot be opened`;
    const issue = world.open(`The export stops:\n\n\`\`\`\n${error}\n\`\`\`\n`, { user: `reporter${ledger}` });
    await settle(world, issue);
    return issue;
  }

  test('shows how the answer to a known problem starts', () => {
    expect(diagnose(read('examples/report.md')).comment.slice(0, knownProblem.length)).toBe(knownProblem);
  });

  test('shows the link to an earlier report', async () => {
    const first = await report(4);
    first.comment('maintainer', 'Stop the other export first.');
    first.close('maintainer');
    const withoutAddresses = (text) => text.replace(/\]\([^)]*\)/g, ']');
    expect(withoutAddresses(said(await report(17))[0])).toContain(withoutAddresses(earlierReport));
  });

  test('shows a comment that teaches it', async () => {
    const command = blockIn(page, 'text');
    const first = await report(4);
    first.comment('maintainer', command);
    await settle(world, first);
    expect(said(await report(17))[0]).toContain(command.split('\n')[1]);
  });
});

test('the first entry of docs/entries.md gives the comment below it', () => {
  const page = read('docs/entries.md');
  const { catalogue } = extendCatalogue(builtInCatalogue(), [{ path: 'entry.yml', text: blockIn(page, 'yaml') }]);
  const [, error] = /^echo "(.*)"/m.exec(page);
  const { comment, findings } = diagnose(error, { catalogue });
  expect(comment.split('\n\n<details>')[0]).toBe(quotesIn(page)[0]);
  expect(page).toContain(`Its confidence is then ${findings[0].confidence}.`);
});

describe('docs/reading.md', () => {
  const page = read('docs/reading.md');

  test('says what is read from its first post', () => {
    const { failures, statements, environment } = reportOf(blockIn(page, 'markdown'));
    expect(page).toContain(`:** \`${failures.main.text}\`.`);
    expect(failures.all.map(({ wrapper }) => wrapper)).toEqual([false, true]);
    expect(statements.map(({ kind }) => kind)).toEqual(['tried']);
    expect(environment.versions).toMatchObject([{ name: 'numpy', version: '2.1.0', role: 'installed' }]);
  });

  test.each(Object.keys(cues))('has a true example of the statement "%s"', (kind) => {
    const [, sentence] = new RegExp(`^\\| \`${kind}\` \\| "(.*)" \\|$`, 'm').exec(page);
    expect(reportOf(sentence).statements.map((statement) => statement.kind)).toContain(kind);
  });
});
