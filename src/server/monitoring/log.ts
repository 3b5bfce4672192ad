import { statusOf } from '../../github/errors.js';

/**
 * What is logged of an error. pino's own serialiser copies every property, and those of Octokit's and Probot's errors
 * hold the request's body or the whole delivery: a reporter's text.
 */
export function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { request } = error as { request?: { method?: string; url?: string } };
  const status = statusOf(error);
  return {
    type: error.name,
    message: error.message,
    status,
    request: request && `${request.method} ${request.url}`,
    // A stack helps with our own bugs, and is noise for a refusal.
    stack: status === undefined && error.name !== 'Paused' ? error.stack : undefined,
  };
}
