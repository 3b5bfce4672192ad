import { diagnosePosts } from '../../diagnosis/diagnose.js';
import { toJson } from '../../diagnosis/json.js';
import { openCatalogue } from '../catalogue-option.js';
import { readPost } from '../input.js';
import { renderForTerminal, renderVerdicts } from '../terminal.js';

export interface DiagnoseOptions {
  catalogue: string[];
  title?: string;
  json?: boolean;
  explain?: boolean;
}

export async function diagnose(source: string, options: DiagnoseOptions): Promise<void> {
  const post = await readPost(source);
  const diagnosis = diagnosePosts(
    [{ ...post, title: options.title ?? post.title }],
    await openCatalogue(options.catalogue),
  );
  const verdicts = options.explain ? diagnosis.verdicts() : undefined;
  if (options.json) {
    process.stdout.write(`${JSON.stringify({ ...toJson(diagnosis), verdicts })}\n`);
  } else {
    process.stdout.write(renderForTerminal(diagnosis) + (verdicts ? `\n${renderVerdicts(verdicts)}` : ''));
  }
}
