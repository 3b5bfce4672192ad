// Holds the built-in catalogue and the model to the bars of docs/accuracy.md, on the labelled reports. The model was
// fitted on these reports too, so this guards against a step back; `npm run fit` measures on trackers left out.
//
//   npm run eval [-- --file REPORTS.jsonl] [-- --show N]

import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { labelOfReport, type Report, readRows } from '../scripts/model/posts.js';
import { type Outcome, percent, RECALL_BARS, scoresOf, shareOf } from '../scripts/model/scores.js';
import { BUILT_IN_FOLDER } from '../src/catalogue/built-in.js';
import { emptyCatalogue } from '../src/catalogue/catalogue.js';
import { extendCatalogue } from '../src/catalogue/load/extend.js';
import { readCatalogueFiles } from '../src/catalogue/load/files.js';
import { renderVerdicts } from '../src/cli/terminal.js';
import { diagnosePosts } from '../src/diagnosis/diagnose.js';
import { diagnose, type DiagnosisJson } from '../src/diagnosis/json.js';

interface CoreCase extends Pick<Report, 'title' | 'body' | 'versions'> {
  name: string;
  causes: string[];
  says: string[];
  never: string[];
}

type Bars = Record<'recall' | 'withHints' | 'precision' | 'versions' | 'falseAlarms', number>;

const FOLDER = '../shared/reports';
const PLAIN_BARS: Bars = {
  recall: RECALL_BARS.reports,
  withHints: 0.92,
  precision: 0.97,
  versions: 0.97,
  falseAlarms: 1,
};
const THREAD_BARS: Bars = { recall: RECALL_BARS.threads, withHints: 0, precision: 0, versions: 0, falseAlarms: 1 };
const NEUTRAL_TITLES = ['Problem running my script', 'Weird log lines', ''];

const { values: options } = parseArgs({ options: { file: { type: 'string' }, show: { type: 'string' } } });
// From the YAML, so that an edit counts without a build.
const { catalogue, problems } = extendCatalogue(emptyCatalogue(), readCatalogueFiles([BUILT_IN_FOLDER]));

function causesOf(findings: DiagnosisJson['findings']): string[] {
  return findings.map(({ cause }) => cause);
}

function unreadVersions({ versions = {} }: Pick<Report, 'versions'>, diagnosis: DiagnosisJson): string[] {
  const installed = diagnosis.versions.filter(({ role }) => role === 'installed');
  return Object.entries(versions)
    .filter(
      ([name, version]) =>
        !installed.some((read) => read.name === name && `${read.version}.`.startsWith(`${version}.`)),
    )
    .map((pair) => pair.join(' '));
}

function mistakesIn(row: CoreCase): string[] {
  const diagnosis = diagnose(row, { catalogue });
  const comment = diagnosis.comment ?? '';
  const visible = comment.replace(/<details>[^]*?<\/details>|<!--[^]*?-->/g, '');
  const bodyShowsIt = diagnosis.findings.some(({ evidence }) => evidence.some(({ line }) => line > 0));
  const wrongUnder = [row.title, ...(bodyShowsIt ? NEUTRAL_TITLES : [])].flatMap((title) => {
    const { findings } = diagnose({ title, body: row.body }, { catalogue });
    const isRight = causesOf(findings).sort().join() === row.causes.toSorted().join();
    return isRight ? [] : `found ${findings.map(({ id }) => id).join(', ') || 'nothing'} under "${title}"`;
  });
  return [
    ...wrongUnder,
    ...unreadVersions(row, diagnosis).map((version) => `did not read ${version}`),
    ...row.says.filter((text) => !new RegExp(text, 'i').test(visible)).map((text) => `does not say /${text}/`),
    ...row.never.filter((text) => new RegExp(text, 'i').test(comment)).map((text) => `says /${text}/`),
  ];
}

function scoreCore(rows: CoreCase[]): boolean {
  const wrong = rows.map((row) => ({ row, mistakes: mistakesIn(row) })).filter(({ mistakes }) => mistakes.length > 0);
  for (const { row, mistakes } of wrong) console.log(`core ${row.name}: ${mistakes.join('; ')}`);
  console.log(`core cases: ${rows.length - wrong.length} of ${rows.length} right\n`);
  return wrong.length === 0;
}

function scoreReports(file: string, bars: Bars): boolean {
  const results = readRows<Report>(file).map((row, index) => {
    const diagnosis = diagnose(row, { catalogue });
    const post = { ...row, ...labelOfReport(row), set: 'reports' as const };
    const unread = unreadVersions(row, diagnosis);
    const wrong = diagnosis.findings.filter(({ cause }) => !post.causes.includes(cause));
    const hint = diagnosis.hints.find(({ cause }) => post.causes.includes(cause));
    const isMissed = post.verdict === 'answer' && wrong.length === diagnosis.findings.length;
    const notes = [
      ...(isMissed ? [hint ? `only a hint: ${hint.id} (${hint.confidence})` : 'missed'] : []),
      ...wrong.map(({ id, confidence }) => `wrong: ${id} (${confidence})`),
      ...unread.map((version) => `unread: ${version}`),
    ];
    if (notes.length > 0) console.log(`${index} [${row.cause}] ${row.title.slice(0, 70)}\n    ${notes.join('; ')}`);
    return { post, diagnosis, read: Object.keys(row.versions ?? {}).map((_, at) => at >= unread.length) };
  });

  const outcomes = (pick: (diagnosis: DiagnosisJson) => DiagnosisJson['findings']): Outcome[] =>
    results.map(({ post, diagnosis }) => ({ post, causes: causesOf(pick(diagnosis)) }));
  const { recall, precision, falseAlarms } = scoresOf(outcomes(({ findings }) => findings));
  const withHints = scoresOf(outcomes(({ findings, hints }) => [...findings, ...hints])).recall;
  const versions = shareOf(
    results.flatMap(({ read }) => read),
    Boolean,
  );
  console.log(
    `\n${file}\n  findings ${percent(recall)}, with hints ${percent(withHints)}, precision ${percent(precision)}\n` +
      `  false alarms ${falseAlarms.part} of ${falseAlarms.whole}, versions ${percent(versions)}\n`,
  );
  const shares = Object.entries({ recall, withHints, precision, versions });
  return (
    falseAlarms.part <= bars.falseAlarms &&
    shares.every(([name, { share, whole }]) => whole === 0 || share >= bars[name as keyof Bars])
  );
}

/** By its index, or by a core case's name. */
function show(key: string, rows: Report[]): void {
  const row = rows[Number(key)] ?? readRows<CoreCase>(`${FOLDER}/core.jsonl`).find(({ name }) => name === key);
  if (!row) throw new Error(`there is no report ${key}`);
  const { comment } = diagnose(row, { catalogue });
  const verdicts = renderVerdicts(diagnosePosts([row], catalogue).verdicts());
  console.log([`# ${row.title}`, row.body, '='.repeat(80), comment ?? 'No comment.', verdicts].join('\n\n'));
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
  const holds = options.file
    ? [scoreReports(file, PLAIN_BARS)]
    : [
        scoreCore(readRows(`${FOLDER}/core.jsonl`)),
        scoreReports(file, PLAIN_BARS),
        scoreReports(`${FOLDER}/threads.jsonl`, THREAD_BARS),
      ];
  if (holds.includes(false)) console.log('Below the bar.');
  process.exitCode = holds.includes(false) ? 1 : 0;
}
