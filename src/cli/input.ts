// Reads the one report that `diagnose` is given: a file, standard input or an issue.

import { createReadStream, statSync } from 'node:fs';
import type { IssueKey } from '../github/api.js';
import { attachFiles, filesToFetch } from '../read/attachments/links.js';
import { decodeText } from '../read/text/decode.js';
import { MAX_REPORT_BYTES } from '../read/text/read.js';
import type { TrackedPost } from './setup.js';
import { cannotRead, UsageError } from './usage-error.js';

export interface FetchedIssue extends IssueKey {
  createdAt: number;
}

interface Input {
  post: TrackedPost;
  /** Where an issue came from. */
  issue?: FetchedIssue;
}

export async function readPost(source: string): Promise<Input> {
  if (/^https?:\/\//i.test(source)) return fetchIssue(source);
  const name = source === '-' ? 'standard input' : source;
  const body = decodeText(
    await readBytes(source, name).catch((error: unknown) => Promise.reject(cannotRead(name, error))),
  );
  if (body === undefined) throw new UsageError(`${name} is binary, not text`);
  if (body.trim() === '') console.error(`dejabug: ${name} is empty`);
  return { post: { body } };
}

async function readBytes(source: string, name: string): Promise<Buffer> {
  const tooLarge = new UsageError(`${name} is too large: the limit is ${MAX_REPORT_BYTES / 2 ** 20} MB`);
  if (source !== '-' && statSync(source).size > MAX_REPORT_BYTES) throw tooLarge;

  // A pipe's size isn't known in advance, so it is counted as it is read.
  const stream: AsyncIterable<Buffer> = source === '-' ? process.stdin : createReadStream(source);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_REPORT_BYTES) throw tooLarge;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Only the path is taken from the link. The request, and so the token, goes to the configured API alone. */
async function fetchIssue(link: string): Promise<Input> {
  const [, host = '', owner, repo, number] =
    /^https?:\/\/([^/]+)\/([\w.-]+)\/([\w.-]+)\/issues\/(\d+)(?:[/?#]|$)/i.exec(link) ?? [];
  if (!owner || !repo)
    throw new UsageError(`${link} is not an issue's address, such as https://github.com/OWNER/REPO/issues/1`);
  if (!/^(?:www\.)?github\.com$/i.test(host) && !process.env.GITHUB_API_URL) {
    throw new UsageError(`${host} is not github.com: set GITHUB_API_URL to its API's address`);
  }

  const { describeGitHubError, githubClient, githubSite } = await import('./github.js');
  const { downloadFiles } = await import('../github/attachments/download.js');
  try {
    const { data } = await githubClient().issues.get({ owner, repo, issue_number: Number(number) });
    const post = { title: data.title, body: data.body ?? '', repository: `${owner}/${repo}` };
    const [read] = attachFiles([post], await downloadFiles(filesToFetch([post]), { site: githubSite() }));
    const issue = { owner, repo, number: Number(number), createdAt: Date.parse(data.created_at) };
    return { post: { ...post, ...read }, issue };
  } catch (error) {
    throw new UsageError(`cannot read ${owner}/${repo}#${number}: ${describeGitHubError(error)}`);
  }
}
