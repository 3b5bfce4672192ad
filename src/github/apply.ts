// The only module that writes to GitHub.

import { readMarker } from '../triage/comments/marker.js';
import type { Label, Target, Write } from '../triage/types.js';
import { type RepositoryApi, tolerate } from './api.js';
import { cacheKey, type Caches, reactionKey } from './caches.js';
import { RepositoryLabels } from './read/labels.js';
import { ADD_COMMENT, ADD_REACTION, DELETE_COMMENT, UPDATE_COMMENT } from './threads/discussion-queries.js';

/** A discussion or one of its comments, as GraphQL knows it. */
export interface DiscussionNode {
  id: string;
  /** The comment that it is a reply to. */
  parentId?: string;
}

/** Our reaction to a target, and where it goes. On an issue, a thumb would count as a vote. */
export function reactionTo(issueNumber: number, target: Target): { path: string; content: string } {
  if (typeof target === 'number') return { path: `/issues/comments/${target}/reactions`, content: '+1' };
  return { path: `/issues/${issueNumber}/reactions`, content: target === 'issue' ? 'eyes' : 'confused' };
}

export function discussionReaction(target: Target): string {
  return target === 'issue' ? 'EYES' : 'THUMBS_UP';
}

export async function applyToIssue(
  api: RepositoryApi,
  number: number,
  writes: readonly Write[],
  caches: Caches,
): Promise<void> {
  for (const write of writes) await send(api, number, write, caches);
}

async function send(api: RepositoryApi, number: number, write: Write, caches: Caches): Promise<unknown> {
  switch (write.kind) {
    case 'create-comment':
      return api.call('POST /issues/{number}/comments', { number, body: write.body });
    case 'update-comment':
      return api.call('PATCH /issues/comments/{id}', { id: write.id, body: write.body });
    case 'delete-comment':
      return tolerate(404, api.call('DELETE /issues/comments/{id}', { id: write.id }));
    case 'add-labels':
      await createMissing(api, write.labels, new RepositoryLabels(api, caches.labels));
      return api.call('POST /issues/{number}/labels', { number, labels: write.labels.map(({ name }) => name) });
    case 'remove-label':
      return tolerate(404, api.call('DELETE /issues/{number}/labels/{name}', { number, name: write.name }));
    case 'react': {
      const { path, content } = reactionTo(number, write.target);
      await tolerate(404, api.call(`POST ${path}`, { content }));
      return caches.reactions.set(cacheKey(api, reactionKey(number, write.target)), true);
    }
  }
}

/** Adding an unknown label to an issue would create it grey, and with no description. */
async function createMissing(api: RepositoryApi, labels: readonly Label[], known: RepositoryLabels): Promise<void> {
  const existing = await known.names();
  for (const label of labels.filter(({ name }) => !existing.has(name.toLowerCase()))) {
    // 422: someone has created it since we looked.
    await tolerate(422, api.call('POST /labels', { ...label }));
    existing.add(label.name.toLowerCase());
  }
}

export async function applyToDiscussion(
  api: RepositoryApi,
  nodes: ReadonlyMap<Target, DiscussionNode>,
  writes: readonly Write[],
): Promise<void> {
  const idOf = (target: Target): string | undefined => nodes.get(target)?.id;
  for (const write of writes) {
    if (write.kind === 'create-comment') {
      // A command that was given in a reply is answered beside it.
      const replyToId = nodes.get(readMarker(write.body)?.answers ?? 'issue')?.parentId;
      await api.graphql(ADD_COMMENT, { discussionId: idOf('issue'), body: write.body, replyToId });
    } else if (write.kind === 'update-comment') {
      await api.graphql(UPDATE_COMMENT, { commentId: idOf(write.id), body: write.body });
    } else if (write.kind === 'delete-comment') {
      await tolerate(404, api.graphql(DELETE_COMMENT, { id: idOf(write.id) }));
    } else if (write.kind === 'react') {
      const reaction = { subjectId: idOf(write.target), content: discussionReaction(write.target) };
      await tolerate(404, api.graphql(ADD_REACTION, reaction));
    }
  }
}
