// One reading for an issue as the REST API, `gh issue list --json` or a two-field export gives it.
import { z } from 'zod';
import type { IssueLink, PastIssue } from '../types.js';

/** A detail in a shape that we don't know costs that detail, not the issue. */
function detail<T>(schema: z.ZodType<T>): z.ZodType<T | undefined> {
  return schema.optional().catch(undefined);
}

const link = detail(z.url({ protocol: /^https?$/ }));
// A date outside these years is a placeholder, and would stretch the chart.
const time = detail(
  z
    .string()
    .transform(Date.parse)
    .pipe(z.number().min(Date.UTC(1990)).max(Date.UTC(2100))),
);

const rowSchema = z
  .object(
    {
      title: z.string('"title" is not text').nullish(),
      body: z.string('"body" is not text').nullish(),
      number: detail(z.coerce.number().int().positive()),
      html_url: link,
      url: link,
      created_at: time,
      createdAt: time,
      labels: detail(z.array(z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]))),
      comments: detail(z.array(z.object({ body: z.string() }).transform(({ body }) => body))),
      pull_request: detail(z.object({})),
    },
    'not a JSON object',
  )
  .refine((row) => row.title !== undefined || row.body !== undefined, 'has neither "title" nor "body"');

/** The issue, or what is wrong with the value. A pull request, which GitHub lists among issues, gives neither. */
export function readIssue(value: unknown): { issue?: PastIssue; problem?: string } {
  const { data: row, error } = rowSchema.safeParse(value);
  if (!row) return { problem: error.issues.map(({ message }) => message).join('; ') };
  if (row.pull_request) return {};
  return {
    issue: {
      number: row.number,
      title: row.title ?? '',
      // In the REST API, `url` is the API's own address.
      url: row.html_url ?? row.url,
      body: row.body ?? '',
      createdAt: row.created_at ?? row.createdAt,
      labels: row.labels,
      comments: row.comments,
    },
  };
}

export function linkTo({ number, title, url }: IssueLink): IssueLink {
  return { number, title, url };
}
