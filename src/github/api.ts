// Calls to one repository's part of GitHub's API.

import { z } from 'zod';
import { type RateLimit, GraphqlError, isBudgetSpent, isThrottled, statusOf } from './errors.js';

const PAGE_SIZE = 100;

/** The step up makes `/api/v3` into `/api/graphql` on Enterprise Server, and changes nothing on github.com. */
const GRAPHQL_ROUTE = 'POST /../graphql';

const queryAnswerShape = z.object({ data: z.object({ repository: z.record(z.string(), z.unknown()) }) });

const errorsShape = z.object({
  errors: z.array(z.object({ type: z.string().optional(), message: z.string().catch('') })),
});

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
  /** The number is a discussion's. */
  discussion?: boolean;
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

  /** One page of this repository's issues that fit the query, which must hold no text of a reporter's but plain words. */
  searchIssues(query: string, parameters: Parameters): Promise<Response> {
    const q = `repo:${this.owner}/${this.repo} is:issue ${query}`;
    return this.client.request('GET /search/issues', { q, ...parameters, request: { retries: 0 } });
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

  /** The `data` of a query or a mutation that a task needs. Throws if GitHub reports any error. */
  async graphql(query: string, variables: Parameters): Promise<unknown> {
    const response = await this.client.request(GRAPHQL_ROUTE, { query, variables, request: { retries: 0 } });
    const error = graphqlErrorIn(response, query);
    if (error) throw error;
    return z.object({ data: z.unknown() }).parse(response.data).data;
  }

  /**
   * These GraphQL fields of the repository, or undefined if GitHub refuses. It is for what a task can do without:
   * GraphQL has a budget of its own, and takes no anonymous calls.
   */
  async tryQuery(fields: string, strings: Record<string, string> = {}): Promise<Record<string, unknown> | undefined> {
    const variables = { owner: this.owner, repo: this.repo, ...strings };
    const declared = Object.keys(variables).map((name) => `$${name}: String!`);
    const query = `query (${declared.join(', ')}) { repository(owner: $owner, name: $repo) { ${fields} } }`;
    try {
      const { data } = await this.client.request(GRAPHQL_ROUTE, { query, variables, request: { retries: 0 } });
      return queryAnswerShape.safeParse(data).data?.data.repository;
    } catch (error) {
      if (statusOf(error) === undefined && !isBudgetSpent(error)) throw error;
      return undefined;
    }
  }
}

/** Follows the `Link` header, because GitHub refuses page numbers deep into a long list and gives a cursor there. */
export async function* pages(get: (paging: Parameters) => Promise<Response>): AsyncGenerator<Response> {
  let paging: Parameters = { per_page: PAGE_SIZE, page: 1 };
  for (;;) {
    const response = await get(paging);
    yield response;
    const next = /<([^>]+)>;\s*rel="next"/.exec(String(response.headers.link))?.[1];
    if (!next) return;
    paging = Object.fromEntries(new URL(next).searchParams);
  }
}

export function graphqlErrorIn({ data, headers }: Response, query = ''): GraphqlError | undefined {
  const [first] = errorsShape.safeParse(data).data?.errors ?? [];
  return first && new GraphqlError(first, { headers }, { body: query });
}

export function budgetOf(route: string): RateLimit {
  if (route === GRAPHQL_ROUTE) return 'graphql';
  return route.startsWith('GET /search/') ? 'search' : 'core';
}

export function isWrite(route: string, parameters: Parameters = {}): boolean {
  return route === GRAPHQL_ROUTE ? String(parameters.query).startsWith('mutation') : !route.startsWith('GET ');
}

/** GitHub's clock, so that ours may be wrong. */
export function timeOf(headers: Response['headers']): number {
  return Date.parse(String(headers.date)) || Date.now();
}

/** The result, or undefined if GitHub answered with this status for any reason but a rate limit. */
export async function tolerate<T>(status: number, request: Promise<T>): Promise<T | undefined> {
  try {
    return await request;
  } catch (error) {
    if (statusOf(error) === status && !isThrottled(error)) return undefined;
    throw error;
  }
}
