// Reads an issue other than the task's own, for what it tells about that one.

import { z } from 'zod';
import type { Closing, ListedIssue, OtherThread } from '../../triage/memory/types.js';
import type { Self } from '../../triage/types.js';
import { type RepositoryApi, type RepositoryKey } from '../api.js';
import { endingOf } from '../errors.js';
import { issueShape, toIssue, toTimeline } from '../shapes.js';

const MAINTAINERS = new Set(['OWNER', 'MEMBER', 'COLLABORATOR']);

const optionalText = z.string().nullish().catch(undefined);

/** An issue's JSON, whichever endpoint gave it. */
export const listedShape = issueShape.extend({
  state_reason: optionalText,
  closed_at: optionalText,
  repository_url: optionalText,
  pull_request: z.object({ merged_at: optionalText }).nullish(),
});
export type ListedJson = z.infer<typeof listedShape>;

const eventShape = z.object({
  event: optionalText,
  id: z.number().optional().catch(undefined),
  author_association: optionalText,
  commit_id: optionalText,
  source: z
    .object({ issue: listedShape.partial({ created_at: true }) })
    .optional()
    .catch(undefined),
});
type TimelineEvent = z.infer<typeof eventShape>;

const closingShape = z.object({
  issue: z.object({
    duplicateOf: z.object({ number: z.number(), url: z.string() }).nullish().catch(undefined),
    timelineItems: z
      .object({
        nodes: z.array(
          z.object({
            closer: z
              .object({ url: optionalText, oid: optionalText, mergeCommit: z.object({ oid: z.string() }).nullish() })
              .nullish(),
          }),
        ),
      })
      .optional()
      .catch(undefined),
  }),
});

/** Undefined for a pull request, and for an issue that was deleted or has moved. */
export async function readOtherThread(
  api: RepositoryApi,
  number: number,
  self: Self,
  toListed: (json: ListedJson) => ListedIssue,
): Promise<OtherThread | undefined> {
  try {
    const json = listedShape.parse((await api.call('GET /issues/{number}', { number })).data);
    if (json.number !== number || json.pull_request || !isIn(api, json)) return undefined;
    const items = await api.list('GET /issues/{number}/timeline', { number });
    const events = items.map((item) => eventShape.parse(item));
    const issue = toIssue(json, api);
    const mentions = events.flatMap(({ event, source }) =>
      event === 'cross-referenced' && source && isIn(api, source.issue) ? source.issue : [],
    );
    const reports = mentions.filter((each) => !each.pull_request && each.state === 'open' && !each.locked);
    const closes = new RegExp(
      String.raw`\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +(?:#|\S+/issues/)${number}\b`,
      'i',
    );
    const pull = mentions.findLast((each) => each.pull_request?.merged_at && closes.test(each.body));
    return {
      issue,
      ...toTimeline(items, self),
      listed: toListed(json),
      byMaintainers: new Set(
        events.flatMap(({ id, author_association: tie }) => (id && MAINTAINERS.has(tie ?? '') ? id : [])),
      ),
      mentionedBy: [...new Set(reports.map((each) => each.number))].filter((each) => each !== number),
      closing: closingIn(events, issue.url, pull?.html_url),
    };
  } catch (error) {
    if (endingOf(error) === 'gone' || endingOf(error) === 'transferred') return undefined;
    throw error;
  }
}

function closingIn(events: readonly TimelineEvent[], issueUrl: string, pullUrl: string | undefined): Closing {
  const commit = events.findLast(({ event }) => event === 'closed')?.commit_id ?? undefined;
  return { commit, url: pullUrl ?? (commit && issueUrl.replace(/issues\/\d+$/, `commit/${commit}`)) };
}

export async function readClosing(api: RepositoryApi, number: number): Promise<Closing> {
  const closer = 'closer { ... on PullRequest { url mergeCommit { oid } } ... on Commit { url oid } }';
  const closed = `timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { ${closer} } } }`;
  const answer = await api.tryQuery(`issue(number: ${number}) { duplicateOf { number url } ${closed} }`);
  const { duplicateOf, timelineItems } = closingShape.safeParse(answer).data?.issue ?? {};
  const { url, oid, mergeCommit } = timelineItems?.nodes.at(-1)?.closer ?? {};
  return {
    url: url ?? undefined,
    commit: mergeCommit?.oid ?? oid ?? undefined,
    duplicateOf: duplicateOf && isIn(api, { html_url: duplicateOf.url }) ? duplicateOf.number : undefined,
  };
}

/** Searches and timelines can show other repositories' issues, whose numbers mean nothing here. */
export function isIn(
  { owner, repo }: RepositoryKey,
  issue: { repository_url?: string | null; html_url?: string },
): boolean {
  const home = issue.repository_url ?? issue.html_url?.replace(/\/(?:issues|pull)\/\d+$/, '');
  return home?.toLowerCase().endsWith(`/${owner}/${repo}`.toLowerCase()) ?? true;
}
