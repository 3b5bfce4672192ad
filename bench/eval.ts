// Scores the catalogue against labelled reports. `docs/accuracy.md` defines the figures.
//
//   npm run eval [-- --file REPORTS.jsonl] [-- --show N]

import { existsSync, readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { BUILT_IN_FOLDER } from '../src/catalogue/built-in.js';
import { emptyCatalogue } from '../src/catalogue/catalogue.js';
import { extendCatalogue } from '../src/catalogue/load/extend.js';
import { readCatalogueFiles } from '../src/catalogue/load/files.js';
import { renderVerdicts } from '../src/cli/terminal.js';
import { diagnosePosts } from '../src/diagnosis/diagnose.js';
import { diagnose, type DiagnosisJson } from '../src/diagnosis/json.js';

interface Labelled {
  title: string;
  body: string;
  versions?: Record<string, string>;
}

interface Report extends Labelled {
  cause: string;
  also_ok?: string[];
}

interface CoreCase extends Labelled {
  name: string;
  causes: string[];
  says: string[];
  never: string[];
}

const FOLDER = '../shared/reports';
const TARGETS = { precision: 0.98, recall: 0.95, falseAlarms: 1, versions: 0.97 };

const { values: options } = parseArgs({ options: { file: { type: 'string' }, show: { type: 'string' } } });
// From the YAML, so that an edit counts without a build.
const { catalogue, problems } = extendCatalogue(emptyCatalogue(), readCatalogueFiles([BUILT_IN_FOLDER]));

function readRows<T>(path: string): T[] {
  return readFileSync(path, 'utf8')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line) as T);
}

function unreadVersions({ versions = {} }: Labelled, diagnosis: DiagnosisJson): string[] {
  const installed = diagnosis.versions.filter(({ role }) => role === 'installed');
  return Object.entries(versions)
    .filter(
      ([name, version]) =>
        !installed.some((read) => read.name === name && `${read.version}.`.startsWith(`${version}.`)),
    )
    .map((pair) => pair.join(' '));
}

function faultsOf(row: CoreCase): string[] {
  const diagnosis = diagnose(row, { catalogue });
  const comment = diagnosis.comment ?? '';
  const visible = comment.replace(/<details>[^]*?<\/details>|<!--[^]*?-->/g, '');
  const causes = diagnosis.findings.map(({ cause }) => cause).sort();
  return [
    ...(causes.join() === row.causes.toSorted().join()
      ? []
      : [`found ${diagnosis.findings.map(({ id }) => id).join(', ') || 'nothing'}`]),
    ...unreadVersions(row, diagnosis).map((version) => `did not read ${version}`),
    ...row.says.filter((text) => !new RegExp(text, 'i').test(visible)).map((text) => `does not say /${text}/`),
    ...row.never.filter((text) => new RegExp(text, 'i').test(comment)).map((text) => `says /${text}/`),
  ];
}

function scoreCore(rows: CoreCase[]): boolean {
  const wrong = rows.map((row) => ({ row, faults: faultsOf(row) })).filter(({ faults }) => faults.length > 0);
  for (const { row, faults } of wrong) console.log(`core ${row.name}: ${faults.join('; ')}`);
  console.log(`core cases: ${rows.length - wrong.length} of ${rows.length} right\n`);
  return wrong.length === 0;
}

function scoreReports(rows: Report[]): boolean {
  const scored = rows.map((row, index) => {
    const diagnosis = diagnose(row, { catalogue });
    const ok = [row.cause, ...(row.also_ok ?? [])];
    const wrong = diagnosis.findings.filter(({ cause }) => !ok.includes(cause));
    const right = diagnosis.findings.length - wrong.length;
    const due = !ok.includes('none');
    const unread = unreadVersions(row, diagnosis);
    const notes = [
      ...(due && right === 0 ? ['missed'] : []),
      ...wrong.map(({ id, cause }) => `wrong: ${id} (${cause})`),
      ...unread.map((version) => `unread: ${version}`),
    ];
    if (notes.length > 0) console.log(`${index} [${ok.join(', ')}] ${row.title.slice(0, 70)}\n    ${notes.join('; ')}`);
    return { row, right, wrong: wrong.length, due, unread: unread.length };
  });

  type Scored = (typeof scored)[number];
  const sum = (items: Scored[], count: (item: Scored) => number | boolean): number =>
    items.reduce((total, item) => total + Number(count(item)), 0);
  const figures = (items: Scored[]): Record<'precision' | 'recall', [number, number]> => ({
    precision: [sum(items, (item) => item.right), sum(items, (item) => item.right + item.wrong)],
    recall: [sum(items, (item) => item.due && item.right > 0), sum(items, (item) => item.due)],
  });

  console.log(`\n${'labelled cause'.padEnd(24)}  reports  recalled  findings right`);
  for (const cause of [...new Set(rows.map((row) => row.cause))].sort()) {
    const items = scored.filter(({ row }) => row.cause === cause);
    const { precision, recall } = figures(items);
    console.log(
      `${cause.padEnd(24)}${String(items.length).padStart(9)}${recall.join('/').padStart(10)}${precision.join('/').padStart(16)}`,
    );
  }

  const { precision, recall } = figures(scored);
  const silent = scored.filter(({ row }) => row.cause === 'none');
  const falseAlarms = sum(silent, (item) => item.wrong > 0);
  const listed = sum(scored, ({ row }) => Object.keys(row.versions ?? {}).length);
  const versions: [number, number] = [listed - sum(scored, (item) => item.unread), listed];
  const share = ([part, whole]: [number, number]): number => (whole === 0 ? 1 : part / whole);
  const percent = (pair: [number, number]): string => `${(100 * share(pair)).toFixed(1)}% (${pair.join(' of ')})`;
  console.log(
    `\nprecision ${percent(precision)}, recall ${percent(recall)}, false alarms ${falseAlarms} of ${silent.length}, versions ${percent(versions)}`,
  );
  return (
    share(precision) >= TARGETS.precision &&
    share(recall) >= TARGETS.recall &&
    falseAlarms <= TARGETS.falseAlarms &&
    share(versions) >= TARGETS.versions
  );
}

/** By its index, or by a core case's name. */
function show(key: string, rows: Report[]): void {
  const row = rows[Number(key)] ?? readRows<CoreCase>(`${FOLDER}/core.jsonl`).find(({ name }) => name === key);
  if (!row) throw new Error(`there is no report ${key}`);
  const { comment } = diagnose(row, { catalogue });
  console.log(
    [
      `# ${row.title}`,
      row.body,
      '='.repeat(80),
      comment ?? 'No comment.',
      renderVerdicts(diagnosePosts([row], catalogue).verdicts()),
    ].join('\n\n'),
  );
}

const file = options.file ?? `${FOLDER}/reports.jsonl`;
if (problems.length > 0)
  console.error(`The catalogue has ${problems.length} problems: run \`dejabug catalogue check\`.\n`);
if (!existsSync(file)) {
  console.error(`${file} is missing. Name a file of labelled reports with --file.`);
  process.exitCode = 2;
} else if (options.show !== undefined) {
  show(options.show, readRows(file));
} else {
  const coreHolds = options.file !== undefined || scoreCore(readRows(`${FOLDER}/core.jsonl`));
  const reportsHold = scoreReports(readRows(file));
  if (!coreHolds || !reportsHold) console.log('Below target.');
  process.exitCode = coreHolds && reportsHold ? 0 : 1;
}
