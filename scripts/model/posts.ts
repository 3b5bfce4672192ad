// The labelled posts that the model is fitted on. The labels are ours; the text is other people's, and is read from files
// outside the project.

import { createReadStream, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import type { Catalogue } from '../../src/catalogue/catalogue.js';

export type Verdict = 'answer' | 'either' | 'quiet';

export interface LabelledPost {
  /** `backlog` posts are a fair sample of whole trackers. The others were picked, or written by us. */
  set: 'backlog' | 'reports' | 'threads' | 'examples';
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

interface Label {
  tracker: string;
  number: number;
  verdict: Verdict;
  why?: string;
  causes: string[];
  insider: boolean;
}

interface Report {
  source: string;
  title: string;
  body: string;
  cause: string;
  also_ok?: string[];
}

export function readRows<Row>(path: string): Row[] {
  const lines = readFileSync(path, 'utf8').split('\n');
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line) as Row);
}

export function repositoryOf(url: string): string {
  return url.split('/').slice(3, 5).join('/').toLowerCase();
}

/** The issues in these exports that have a label. The bot doesn't answer a project's own developers, so they are left out. */
export async function backlogPosts(labelsFile: string, exports: readonly string[]): Promise<LabelledPost[]> {
  const labels = new Map(readRows<Label>(labelsFile).map((label) => [`${label.tracker}#${label.number}`, label]));
  const posts: LabelledPost[] = [];
  for (const path of exports) {
    for await (const line of createInterface(createReadStream(path))) {
      const { url, number, title, body } = JSON.parse(line) as {
        url?: string;
        number: number;
        title?: string;
        body?: string;
      };
      const key = `${repositoryOf(url ?? '')}#${number}`;
      const label = labels.get(key);
      labels.delete(key);
      if (!label || label.insider) continue;
      const { tracker, verdict, why, causes } = label;
      posts.push({
        set: 'backlog',
        repository: tracker,
        number,
        title: title ?? '',
        body: body ?? '',
        verdict,
        why,
        causes,
      });
    }
  }
  if (labels.size > 0) console.error(`${labels.size} labelled issues are in none of the exports.`);
  return posts;
}

export function reportPosts(folder: string, set: 'reports' | 'threads'): LabelledPost[] {
  return readRows<Report>(`${folder}/${set}.jsonl`).map(({ source, title, body, cause, also_ok = [] }, number) => {
    const fair = [cause, ...also_ok];
    const verdict = cause === 'none' ? 'quiet' : fair.includes('none') ? 'either' : 'answer';
    return {
      set,
      repository: repositoryOf(source),
      number,
      title,
      body,
      verdict,
      causes: fair.filter((name) => name !== 'none'),
    };
  });
}

/** An entry's examples are plain reports. They are all that the model learns of an entry that no backlog shows. */
export function examplePosts({ entries }: Catalogue): LabelledPost[] {
  return entries.flatMap(({ cause, examples }) =>
    examples.match
      .slice(0, 2)
      .map(({ title = '', body }): LabelledPost => ({
        set: 'examples',
        title,
        body,
        verdict: 'answer',
        causes: [cause],
      })),
  );
}
