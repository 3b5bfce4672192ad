import { constants } from 'node:fs';
import { access, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { diagnosePosts } from '../../diagnosis/diagnose.js';
import { toJson } from '../../diagnosis/json.js';
import { Feedback } from '../../history/feedback.js';
import { Progress } from '../../history/progress.js';
import { linkTo } from '../../history/sources/issue.js';
import { describeBacktest } from '../../history/summary.js';
import { Tally } from '../../history/tally.js';
import type { Aftermath } from '../../history/types.js';
import { BacktestPage } from '../../web/report/page.js';
import { type BacklogOptions, type ChosenIssues, openBacklog } from '../backlog.js';
import { openCatalogue } from '../catalogue-option.js';
import { describeGitHubError } from '../github.js';
import { printLine } from '../terminal.js';
import { UsageError } from '../usage-error.js';

export interface BacktestOptions extends BacklogOptions {
  catalogue: string[];
  json?: boolean;
  html?: string;
}

export async function backtest(source: string, options: BacktestOptions): Promise<void> {
  // Lines of JSON would run into a bar on the same terminal.
  const progress = new Progress(!(options.json && process.stdout.isTTY));
  const backlog = openBacklog(source, options, progress);
  if (options.html !== undefined) await checkWritable(options.html, source);
  const catalogue = await openCatalogue(options.catalogue);
  const page = options.html === undefined ? undefined : new BacktestPage(backlog.name, catalogue);
  const tally = new Tally();
  const feedback = new Feedback();

  for await (const issue of backlog.issues()) {
    const diagnosis = diagnosePosts([issue], catalogue);
    const json = toJson(diagnosis);
    tally.add(issue, diagnosis.findings);
    feedback.add(issue);
    page?.add(issue, diagnosis.findings, json);
    if (options.json) await printLine(JSON.stringify({ ...linkTo(issue), ...json }));
  }

  if (page || !options.json) {
    for (const aftermath of await readAftermaths(backlog, progress)) feedback.add(aftermath);
  }
  if (page && options.html !== undefined) {
    await writeFile(options.html, page.render(tally, feedback)).catch(cannotWrite(options.html));
    progress.note(`Wrote ${options.html}`);
  }
  if (!options.json) await printLine(describeBacktest(tally, feedback));
}

/** The replay is done by now, and is worth showing even if this fails. */
async function readAftermaths(backlog: ChosenIssues, progress: Progress): Promise<Aftermath[]> {
  try {
    return (await backlog.aftermaths?.()) ?? [];
  } catch (error) {
    progress.note(`Feedback on real answers is left out: ${describeGitHubError(error)}`);
    return [];
  }
}

/** Checked first, so that a long run does not end in a typo. */
async function checkWritable(path: string, source: string): Promise<void> {
  if (resolve(path) === resolve(source)) throw new UsageError(`--html would overwrite the export, ${source}`);
  await access(dirname(path), constants.W_OK).catch(cannotWrite(path));
}

function cannotWrite(path: string): (error: Error) => never {
  return (error) => {
    throw new UsageError(`cannot write ${path}: ${error.message}`);
  };
}
