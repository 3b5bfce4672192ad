import { readPost } from '../input.js';
import { diagnoseWith, openSetup, type SetupOptions } from '../setup.js';
import { renderForTerminal, renderVerdicts } from '../terminal.js';

export interface DiagnoseOptions extends SetupOptions {
  title?: string;
  json?: boolean;
  explain?: boolean;
}

export async function diagnose(source: string, options: DiagnoseOptions): Promise<void> {
  const { post, repository } = await readPost(source);
  const setup = await openSetup(options, repository);
  const diagnosis = diagnoseWith(setup, { ...post, title: options.title ?? post.title });
  const json = setup.toJson(diagnosis);
  const verdicts = options.explain ? diagnosis.verdicts() : undefined;
  if (options.json) {
    process.stdout.write(`${JSON.stringify({ ...json, verdicts })}\n`);
  } else {
    process.stdout.write(renderForTerminal(diagnosis, json.labels) + (verdicts ? `\n${renderVerdicts(verdicts)}` : ''));
  }
}
