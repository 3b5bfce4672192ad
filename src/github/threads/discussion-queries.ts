// All that we ask of GraphQL about discussions, which the REST API lacks. A test holds each to GitHub's schema.

const POST = `id body createdAt viewerDidAuthor author { __typename login } reactionGroups { content viewerHasReacted }`;
const COMMENT = `${POST} databaseId updatedAt deletedAt isMinimized`;
const PAGE = 'pageInfo { hasNextPage endCursor }';

export const READ_DISCUSSION = `query ($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    discussion(number: $number) {
      ${POST} title url closed locked isAnswered category { name slug }
      comments(first: 100, after: $after) {
        ${PAGE}
        nodes { ${COMMENT} replies(first: 100) { ${PAGE} nodes { ${COMMENT} } } }
      }
    }
  }
}`;

export const READ_REPLIES = `query ($id: ID!, $after: String) {
  node(id: $id) {
    ... on DiscussionComment { replies(first: 100, after: $after) { ${PAGE} nodes { ${COMMENT} } } }
  }
}`;

export const LIST_DISCUSSIONS = `query ($owner: String!, $repo: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    discussions(first: 100, after: $after, orderBy: { field: UPDATED_AT, direction: DESC }) {
      ${PAGE}
      nodes { number updatedAt locked category { name slug } }
    }
  }
}`;

export const ADD_COMMENT = `mutation ($discussionId: ID!, $body: String!, $replyToId: ID) {
  addDiscussionComment(input: { discussionId: $discussionId, body: $body, replyToId: $replyToId }) { comment { id } }
}`;

export const UPDATE_COMMENT = `mutation ($commentId: ID!, $body: String!) {
  updateDiscussionComment(input: { commentId: $commentId, body: $body }) { comment { id } }
}`;

export const DELETE_COMMENT = `mutation ($id: ID!) {
  deleteDiscussionComment(input: { id: $id }) { clientMutationId }
}`;

export const ADD_REACTION = `mutation ($subjectId: ID!, $content: ReactionContent!) {
  addReaction(input: { subjectId: $subjectId, content: $content }) { clientMutationId }
}`;
