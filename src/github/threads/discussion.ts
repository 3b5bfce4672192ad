// A discussion, through GraphQL. Its comments and their replies become one list. It has no timeline, and so no labels.

import type { Comment, Self, Target, Thread, Write } from '../../triage/types.js';
import type { RepositoryApi } from '../api.js';
import { applyToDiscussion, type DiscussionNode, discussionReaction } from '../apply.js';
import { IssueUnavailable } from '../errors.js';
import type { ThreadAccess } from './access.js';
import { LIST_DISCUSSIONS, READ_DISCUSSION, READ_REPLIES } from './discussion-queries.js';
import {
  type CommentJson,
  discussionAnswer,
  type DiscussionJson,
  isAmong,
  listAnswer,
  type ListedDiscussionJson,
  type Connection,
  type PostJson,
  repliesAnswer,
  toComment,
  toOpeningPost,
} from './discussion-shapes.js';

export class DiscussionAccess implements ThreadAccess {
  /** What the last read showed of each post. */
  readonly #nodes = new Map<Target, DiscussionNode & Pick<PostJson, 'reactionGroups'>>();

  constructor(
    private readonly api: RepositoryApi,
    readonly number: number,
    private readonly self: Self,
    private readonly categories: readonly string[],
  ) {}

  async read(): Promise<Thread> {
    if (this.categories.length === 0) throw new IssueUnavailable('in another category');
    const discussion = await this.#readPage();
    if (!isAmong(discussion.category, this.categories)) throw new IssueUnavailable('in another category');
    if (discussion.locked) throw new IssueUnavailable('locked');
    this.#nodes.set('issue', discussion);

    const comments: Comment[] = [];
    for await (const comment of nodesOf(discussion.comments, async (after) => (await this.#readPage(after)).comments)) {
      comments.push(...this.#take(comment));
      for await (const reply of nodesOf(comment.replies, (after) => this.#readReplies(comment.id, after))) {
        comments.push(...this.#take(reply, comment.id));
      }
    }
    comments.sort((a, b) => a.createdAt - b.createdAt || a.id - b.id);
    return { issue: toOpeningPost(discussion, this.self), comments, labelEvents: [] };
  }

  async hasOurReaction(target: Target): Promise<boolean> {
    const groups = this.#nodes.get(target)?.reactionGroups ?? [];
    return groups.some(({ content, viewerHasReacted }) => viewerHasReacted && content === discussionReaction(target));
  }

  apply(writes: readonly Write[]): Promise<void> {
    return applyToDiscussion(this.api, this.#nodes, writes);
  }

  /** A deleted comment stays, empty, for as long as it has replies. */
  #take(json: CommentJson, parentId?: string): Comment[] {
    if (json.deletedAt) return [];
    const comment = toComment(json, this.self);
    this.#nodes.set(comment.id, { ...json, parentId });
    return [comment];
  }

  async #readPage(after?: string): Promise<DiscussionJson> {
    const { api, number } = this;
    const answer = await api.graphql(READ_DISCUSSION, { owner: api.owner, repo: api.repo, number, after });
    const { discussion } = discussionAnswer.parse(answer).repository;
    if (!discussion) throw new IssueUnavailable('gone');
    return discussion;
  }

  async #readReplies(id: string, after: string): Promise<Connection<CommentJson>> {
    return repliesAnswer.parse(await this.api.graphql(READ_REPLIES, { id, after })).node.replies;
  }
}

/** The numbers of the unlocked discussions in these categories that have changed since then, the latest first. */
export async function* changedDiscussions(
  api: RepositoryApi,
  categories: readonly string[],
  since: number,
): AsyncGenerator<number> {
  const readPage = async (after?: string): Promise<Connection<ListedDiscussionJson>> =>
    listAnswer.parse(await api.graphql(LIST_DISCUSSIONS, { owner: api.owner, repo: api.repo, after })).repository
      .discussions;
  for await (const { number, updatedAt, locked, category } of nodesOf(await readPage(), readPage)) {
    if (updatedAt < since) return;
    if (!locked && isAmong(category, categories)) yield number;
  }
}

async function* nodesOf<Node>(
  first: Connection<Node>,
  read: (after: string) => Promise<Connection<Node>>,
): AsyncGenerator<Node> {
  for (let page = first; ; page = await read(page.next)) {
    yield* page.nodes;
    if (page.next === undefined) return;
  }
}
