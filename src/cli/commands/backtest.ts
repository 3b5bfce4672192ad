import { constants } from 'node:fs';
import { access, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Feedback } from '../../history/feedback.js';
import { Progress } from '../../history/progress.js';
import { keyOf, RelatedFinder } from '../../history/related.js';
import { linkTo } from '../../history/sources/issue.js';
import { describeBacktest } from '../../history/summary.js';
import { Tally } from '../../history/tally.js';
import type { Aftermath, PastIssue } from '../../history/types.js';
import { readReport } from '../../read/report.js';
import { BacktestPage } from '../../web/report/page.js';
import { type BacklogOptions, type ChosenIssues, openBacklog } from '../backlog.js';
import { describeGitHubError } from '../github.js';
import { JsonLines } from '../json-lines.js';
import { diagnoseWith, openSetup, type Setup, type SetupOptions } from '../setup.js';
import { printLine } from '../terminal.js';
import { UsageError } from '../usage-error.js';

export interface BacktestOptions extends BacklogOptions, SetupOptions {
  json?: boolean;
  html?: string;
}

export async function backtest(source: string, options: BacktestOptions): Promise<void> {
  // Left alone, V8 lets the heap grow to four times what is kept for the links.
  setFlagsFromString('--heap-growing-percent=10');
  // No progress bar when JSON goes to the same terminal, where the two would mix.
  const progress = new Progress(!(options.json && process.stdout.isTTY));
  const backlog = openBacklog(source, { ...options, onEarlier }, progress);
  if (options.html !== undefined) await checkWritable(options.html, source);
  const setup = await openSetup(options, backlog.repository);
  const page =
    options.html === undefined ? undefined : new BacktestPage(backlog.name, setup.catalogue, setup.options.threshold);
  const tally = new Tally();
  const feedback = new Feedback((id) => isOff(id, setup));
  const finder = (setup.settings?.config.related ?? 'auto') === 'auto' ? new RelatedFinder() : undefined;
  const output = options.json ? new JsonLines() : undefined;

  function onEarlier(issue: PastIssue): void {
    if (issue.number !== undefined) finder?.add(issue, readReport([issue], setup.catalogue.vocabulary), true);
  }

  const reading = backlog.read(async (issues) => {
    for await (const issue of issues) {
      const diagnosis = diagnoseWith(setup, issue);
      const json = setup.toJson(diagnosis);
      tally.add(issue, diagnosis.findings);
      if (diagnosis.request) tally.requests[diagnosis.request.kind]++;
      feedback.add(issue);
      page?.add(issue, { diagnosis, json }, (threshold) => {
        const other = diagnoseWith({ ...setup, options: { ...setup.options, threshold } }, issue);
        return { diagnosis: other, json: setup.toJson(other) };
      });
      finder?.add(issue, diagnosis.report);
      await output?.add({ ...linkTo(issue), ...json }, finder && keyOf(issue));
    }
  });
  // The issues before a fault are still printed.
  await Promise.allSettled([reading]);
  if (finder) tally.linked = finder.finish();
  await output?.finish((key) => tally.linked.get(key)?.related);
  await reading;

  if (page || !options.json) {
    for (const aftermath of await readAftermaths(backlog, progress)) feedback.add(aftermath);
  }
  if (page && options.html !== undefined) {
    await writeFile(options.html, page.render(tally, feedback)).catch(cannotWrite(options.html));
    progress.note(`Wrote ${options.html}`);
  }
  const answersMaintainers = setup.settings?.config['answer-maintainers'] ?? false;
  if (!options.json) await printLine(describeBacktest(tally, feedback, answersMaintainers));
}

function isOff(id: string, { catalogue, options }: Setup): boolean {
  const entry = catalogue.entry(id);
  return entry !== undefined && options.enabled?.(entry) === false;
}

/** A failure here is only a note, so that the finished backtest is still shown. */
async function readAftermaths(backlog: ChosenIssues, progress: Progress): Promise<Aftermath[]> {
  try {
    return (await backlog.aftermaths?.()) ?? [];
  } catch (error) {
    progress.note(`Feedback on real answers is left out: ${describeGitHubError(error)}`);
    return [];
  }
}

/** Checked first, so that a mistyped path doesn't waste a long run. */
async function checkWritable(path: string, source: string): Promise<void> {
  if (resolve(path) === resolve(source)) throw new UsageError(`--html would overwrite the export, ${source}`);
  await access(dirname(path), constants.W_OK).catch(cannotWrite(path));
}

function cannotWrite(path: string): (error: Error) => never {
  return (error) => {
    throw new UsageError(`cannot write ${path}: ${error.message}`);
  };
}
