import { relatedIn } from '../../memory/links.js';
import { readPost } from '../input.js';
import { diagnoseWith, openSetup, type SetupOptions } from '../setup.js';
import { renderForTerminal, renderVerdicts } from '../terminal.js';

export interface DiagnoseFlags extends SetupOptions {
  title?: string;
  json?: boolean;
  explain?: boolean;
}

export async function diagnose(source: string, options: DiagnoseFlags): Promise<void> {
  const { post, issue } = await readPost(source);
  const setup = await openSetup(options, issue);
  const diagnosis = diagnoseWith(setup, { ...post, title: options.title ?? post.title });
  const earlier = issue ? await (await import('../earlier.js')).fetchEarlier(issue, post, diagnosis.report, setup) : [];
  const json = { ...setup.toJson(diagnosis), related: relatedIn(earlier) };
  const verdicts = options.explain ? diagnosis.verdicts() : undefined;
  if (options.json) {
    process.stdout.write(`${JSON.stringify({ ...json, verdicts })}\n`);
  } else {
    process.stdout.write(
      renderForTerminal(diagnosis, json.labels, earlier) + (verdicts ? `\n${renderVerdicts(verdicts)}` : ''),
    );
  }
}
