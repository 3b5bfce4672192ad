// Discussions on the stand-in GitHub. Queries run against GitHub's published schema, so an invalid one fails.
import { randomUUID } from 'node:crypto';
import { schema as published } from '@octokit/graphql-schema';
import { buildClientSchema, graphqlSync } from 'graphql';
import type { FakeGitHub } from './fake-github.js';
import { type Delivery, type Json, nextId, timestamp, userJson } from './fake-issue.js';
import type { FakeRepository } from './fake-repository.js';
import { ok } from './fake-routes.js';

const schema = buildClientSchema(published.json as Json);

class FakePost {
  readonly databaseId = nextId();
  readonly id = `node_${this.databaseId}`;
  readonly createdAt = timestamp();
  updatedAt = this.createdAt;
  deletedAt: string | null = null;
  isMinimized = false;
  readonly reactions: { user: string; content: string }[] = [];
  children: FakePost[] = [];

  constructor(
    readonly user: string,
    public body: string,
  ) {}

  get descendants(): FakePost[] {
    return this.children.flatMap((child) => [child, ...child.descendants]);
  }

  /** As on GitHub, a comment that has replies stays in place, empty. */
  remove(post: FakePost) {
    if (post.children.length > 0) Object.assign(post, { deletedAt: timestamp(), body: '' });
    else
      for (const parent of [this, ...this.children]) parent.children = parent.children.filter((each) => each !== post);
  }

  seenBy(viewer: string): Json {
    const children = (paging: Json) =>
      connection(
        this.children.map((child) => child.seenBy(viewer)),
        paging,
      );
    const author = { __typename: userJson(this.user).type, login: this.user.replace('[bot]', '') };
    return Object.assign({}, this, {
      __typename: 'DiscussionComment',
      author: this.deletedAt ? null : author,
      viewerDidAuthor: this.user === viewer,
      reactionGroups: this.reactions.map(({ user, content }) => ({ content, viewerHasReacted: user === viewer })),
      comments: children,
      replies: children,
    });
  }
}

export class FakeDiscussion extends FakePost {
  title = 'Something is wrong';
  category = { name: 'Q&A', slug: 'q-a' };
  closed = false;
  locked = false;
  isAnswered = false;
  readonly url: string;

  constructor(
    readonly repository: FakeRepository,
    readonly number: number,
    body: string,
    user: string,
  ) {
    super(user, body);
    this.url = `https://github.com/${repository.fullName}/discussions/${number}`;
  }

  get botComments() {
    return this.descendants.filter(({ user, deletedAt }) => user.endsWith('[bot]') && !deletedAt);
  }

  comment(user: string, body: string, parent: FakePost = this) {
    const comment = new FakePost(user, body);
    parent.children.push(comment);
    this.updatedAt = timestamp();
    return comment;
  }

  /** The webhook for this action on the discussion, or on a comment. */
  delivery(action: string, comment?: FakePost): Delivery {
    const payload = {
      action,
      discussion: { number: this.number, user: userJson(this.user) },
      comment: comment && { user: userJson(comment.user), body: comment.body },
      repository: this.repository.toJSON(),
      installation: { id: this.repository.installation.id },
      sender: userJson((comment ?? this).user),
    };
    return { id: randomUUID(), name: comment ? 'discussion_comment' : 'discussion', payload };
  }
}

/** Turns discussions on in a repository, and returns the function that starts one. */
export function addDiscussions(github: FakeGitHub, repository: FakeRepository) {
  const discussions: FakeDiscussion[] = [];
  const postOf = (id: string) =>
    discussions.flatMap((each) => [each, ...each.descendants]).find((each) => each.id === id)!;
  const rootFor = (viewer: string) => ({
    repository: () => ({
      discussion: ({ number }: Json) => discussions.find((each) => each.number === number)?.seenBy(viewer),
      discussions: (paging: Json) =>
        connection(
          discussions.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt)),
          paging,
        ),
    }),
    node: ({ id }: Json) => postOf(id).seenBy(viewer),
    addDiscussionComment: ({ input }: Json) => {
      const discussion = postOf(input.discussionId) as FakeDiscussion;
      return { comment: discussion.comment(viewer, input.body, postOf(input.replyToId)) };
    },
    updateDiscussionComment: ({ input }: Json) => ({
      comment: Object.assign(postOf(input.commentId), { body: input.body }),
    }),
    deleteDiscussionComment: ({ input }: Json) => discussions.forEach((each) => each.remove(postOf(input.id))),
    addReaction: ({ input }: Json) =>
      void postOf(input.subjectId).reactions.push({ user: viewer, content: input.content }),
  });
  repository.hasDiscussions = true;
  github.discussionRoute = ({ body, actor }) =>
    ok(graphqlSync({ schema, source: body.query, variableValues: body.variables, rootValue: rootFor(actor) }));

  return (body: string, user = 'reporter') => {
    const discussion = new FakeDiscussion(repository, 500 + discussions.length, body, user);
    discussions.push(discussion);
    return discussion;
  };
}

function connection(items: unknown[], { first, after }: Json) {
  const end = Number(after ?? 0) + first;
  return {
    nodes: items.slice(end - first, end),
    pageInfo: { hasNextPage: end < items.length, endCursor: String(end) },
  };
}
