// The answer to `/diagnose draft`. The triager commits the file, so we need no write access to contents.

import { draftFromPosts } from '../../diagnosis/draft.js';
import { Sources } from '../../read/attachments/sources.js';
import { code, fence } from '../../support/safe-markdown.js';
import { NOTHING_TO_DRAFT, paragraphs } from '../comments/wording.js';
import { answerFor } from '../memory/recall.js';
import type { PlanState } from '../plan-state.js';

/** Servers commonly refuse a request line of 8 KB, and signing in on the way makes the address longer. */
const MAX_LINK_LENGTH = 6000;

export function draftText(state: PlanState): string {
  const { authorPosts, settings, thread, lookups } = state;
  const issueUrl = thread.issue.url;
  const draft = draftFromPosts(
    new Sources(authorPosts.posts).texts,
    settings.catalogue,
    issueUrl,
    answerFor(state)?.text,
  );
  if (!draft) return NOTHING_TO_DRAFT;

  const { path, yaml } = draft;
  const branch = lookups.defaultBranch().split('/').map(encode).join('/');
  const emptyPage = `${issueUrl.replace(/\/(?:issues|discussions)\/\d+$/, '')}/new/${branch}?filename=${encode(path)}`;
  const filledPage = `${emptyPage}&value=${encode(yaml)}`;
  return paragraphs(
    '**A draft entry for this error.** Replace each `TODO`: until then the entry is skipped.',
    fence(yaml.trimEnd(), 'yaml'),
    filledPage.length <= MAX_LINK_LENGTH
      ? `[Open it as ${code(path)}](${filledPage})`
      : `[Create ${code(path)}](${emptyPage}) and paste the draft in. It is too long for a link.`,
  );
}

/** Also encodes parentheses, which would end a Markdown link. Going through bytes mends a lone surrogate. */
function encode(text: string): string {
  return encodeURIComponent(Buffer.from(text).toString()).replaceAll('(', '%28').replaceAll(')', '%29');
}
