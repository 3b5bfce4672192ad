import type { Action, Reply, Requests } from '../../playground/api.js';

const TYPING_PAUSE_MS = 300;
const TIMEOUT_SECONDS = 15;

/** Calls one of the server's actions. Each call cancels the one before, so a slow answer never replaces a newer one. */
export class LatestRequest<A extends Action> {
  #current = new AbortController();

  constructor(private readonly action: A) {}

  /** Gives undefined if a later call took over. A failure is a reply whose status says what went wrong. */
  async send(request: () => Requests[A], afterTyping = false): Promise<Reply | undefined> {
    this.#current.abort();
    const current = (this.#current = new AbortController());
    if (afterTyping) await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
    const reply = current.signal.aborted ? undefined : await this.#post(request(), current);
    return current === this.#current ? reply : undefined;
  }

  async #post(request: Requests[A], controller: AbortController): Promise<Reply> {
    const timer = setTimeout(() => controller.abort(), TIMEOUT_SECONDS * 1000);
    try {
      const response = await fetch(`playground/${this.action}`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify(request),
        signal: controller.signal,
      });
      return (await response.json()) as Reply;
    } catch {
      return {
        status: controller.signal.aborted
          ? `The server did not answer within ${TIMEOUT_SECONDS} seconds. Try again.`
          : 'The server did not answer. Is it still running?',
      };
    } finally {
      clearTimeout(timer);
    }
  }
}
