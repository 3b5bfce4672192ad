// Calls to one repository's part of the REST API.

import { statusOf } from './errors.js';

const PAGE_SIZE = 100;

type Parameters = Record<string, unknown>;

export interface Response {
  status: number;
  headers: Record<string, string | number | undefined>;
  data: unknown;
  /** Where the answer came from, after any redirect. */
  url?: string;
}

/** The part of Octokit that we use, so that Probot's and @octokit/rest's both fit. The caller sets its timeout. */
export interface Client {
  request(route: string, parameters?: Parameters): Promise<Response>;
}

export interface RepositoryKey {
  owner: string;
  repo: string;
}

export interface IssueKey extends RepositoryKey {
  number: number;
}

export class RepositoryApi implements RepositoryKey {
  readonly owner: string;
  readonly repo: string;

  constructor(
    private readonly client: Client,
    { owner, repo }: RepositoryKey,
  ) {
    this.owner = owner;
    this.repo = repo;
  }

  /** Another repository of the same owner. */
  sibling(repo: string): RepositoryApi {
    return new RepositoryApi(this.client, { owner: this.owner, repo });
  }

  /** `route` is a method and what follows the repository's name: `GET /issues/{number}`. */
  call(route: string, parameters: Parameters = {}): Promise<Response> {
    return this.client.request(route.replace(' ', ' /repos/{owner}/{repo}'), {
      owner: this.owner,
      repo: this.repo,
      ...parameters,
      // A write that seemed to fail may have been stored, so it is repeated only after reading the issue again.
      request: { retries: 0 },
    });
  }

  /** Every row of every page. */
  async list(route: string, parameters: Parameters = {}): Promise<unknown[]> {
    const items: unknown[] = [];
    for await (const { data } of pages((paging) => this.call(route, { ...parameters, ...paging }))) {
      if (!Array.isArray(data)) throw new Error(`GitHub's answer to ${route} is not a list`);
      items.push(...(data as unknown[]));
    }
    return items;
  }
}

export async function* pages(get: (paging: Parameters) => Promise<Response>): AsyncGenerator<Response> {
  for (let page = 1; ; page++) {
    const response = await get({ per_page: PAGE_SIZE, page });
    yield response;
    if (!String(response.headers.link).includes('rel="next"')) return;
  }
}

/** The result, or undefined if GitHub answered with this status. */
export async function tolerate<T>(status: number, request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (statusOf(error) === status) return undefined;
    throw error;
  }
}
