// The labelled posts that the model is fitted on. The labels are ours; the text is other people's, and is read from files
// outside the project.

import { createReadStream, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Catalogue } from '../../src/catalogue/catalogue.js';

export type Verdict = 'answer' | 'either' | 'quiet';

export interface LabelledPost {
  /** `backlog` posts are a fair sample of whole trackers. `model/README.md` describes the others. */
  set: 'backlog' | 'stances' | 'reports' | 'threads' | 'core' | 'examples';
  /** `owner/name`, in lower case. Our own examples have none. */
  repository?: string;
  number?: number;
  title: string;
  body: string;
  verdict: Verdict;
  why?: string;
  /** Each cause that would be a fair answer. */
  causes: string[];
}

type Label = { tracker: string; number: number } & (
  { verdict: Verdict; why?: string; causes: string[]; insider: boolean } | { stance: string }
);

const LABEL_FILES = { backlog: 'model/labels.jsonl', stances: 'model/stances.jsonl' };

export interface Report {
  source: string;
  title: string;
  body: string;
  cause: string;
  also_ok?: string[];
  versions?: Record<string, string>;
}

export function readRows<Row>(path: string): Row[] {
  const lines = readFileSync(path, 'utf8').split('\n');
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line) as Row);
}

export function repositoryOf(url: string): string {
  return url.split('/').slice(3, 5).join('/').toLowerCase();
}

/** The issues in these exports that have a label. The bot doesn't answer a project's own developers, so they are left out. */
export async function labelledIssues(exports: readonly string[]): Promise<LabelledPost[]> {
  const labels = new Map(
    (['backlog', 'stances'] as const).flatMap((set) =>
      readRows<Label>(LABEL_FILES[set]).map((label) => [`${label.tracker}#${label.number}`, { set, label }] as const),
    ),
  );
  const posts: LabelledPost[] = [];
  for (const path of exports) {
    for await (const line of createInterface(createReadStream(path))) {
      const { url, number, title, body } = JSON.parse(line) as Partial<Record<'url' | 'title' | 'body', string>> & {
        number: number;
      };
      const key = `${repositoryOf(url ?? '')}#${number}`;
      const { set, label } = labels.get(key) ?? {};
      labels.delete(key);
      if (!set || !label || ('insider' in label && label.insider)) continue;
      posts.push({ set, repository: label.tracker, number, title: title ?? '', body: body ?? '', ...verdictOf(label) });
    }
  }
  if (labels.size > 0) console.error(`${labels.size} labelled issues are in none of the exports.`);
  return posts;
}

function verdictOf(label: Label): Pick<LabelledPost, 'verdict' | 'why' | 'causes'> {
  if ('verdict' in label) return { verdict: label.verdict, why: label.why, causes: label.causes };
  const verdict = label.stance === 'stuck' ? 'answer' : label.stance === 'guessing' ? 'either' : 'quiet';
  return { verdict, why: label.stance, causes: [] };
}

export function labelOfReport({ cause, also_ok = [] }: Report): Pick<LabelledPost, 'verdict' | 'causes'> {
  const fair = [cause, ...also_ok];
  const verdict = cause === 'none' ? 'quiet' : fair.includes('none') ? 'either' : 'answer';
  return { verdict, causes: fair.filter((name) => name !== 'none') };
}

export function reportPosts(folder: string, set: 'reports' | 'threads'): LabelledPost[] {
  return readRows<Report>(`${folder}/${set}.jsonl`).map((report, number) => {
    const { source, title, body } = report;
    return { set, repository: repositoryOf(source), number, title, body, ...labelOfReport(report) };
  });
}

export function corePosts(folder: string): LabelledPost[] {
  return readRows<Pick<LabelledPost, 'title' | 'body' | 'causes'>>(`${folder}/core.jsonl`).map(
    ({ title, body, causes }) => ({
      set: 'core',
      title,
      body,
      verdict: causes.length > 0 ? 'answer' : 'quiet',
      causes,
    }),
  );
}

/** An entry's examples are plain reports. They are all that the model learns of an entry that no backlog shows. */
export function examplePosts({ entries }: Catalogue): LabelledPost[] {
  return entries.flatMap(({ cause, examples }) =>
    examples.match.slice(0, 2).map(({ title = '', body }): LabelledPost => ({
      set: 'examples',
      title,
      body,
      verdict: 'answer',
      causes: [cause],
    })),
  );
}
