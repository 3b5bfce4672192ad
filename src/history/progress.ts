import { plural } from '../support/numbers.js';

const BAR_WIDTH = 24;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\u001b[K';

/** Writes a long run's notes to stderr. In a terminal, it keeps a progress bar below them. */
export class Progress {
  private drawnAt = 0;

  constructor(
    private readonly withBar = true,
    private readonly stream: Pick<NodeJS.WriteStream, 'write' | 'isTTY'> = process.stderr,
  ) {}

  /** `share` is from 0 to 1. */
  update(issues: number, share: number): void {
    if (!this.withBar || !this.stream.isTTY || Date.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = Date.now();
    const bar = '█'.repeat(Math.round(Math.min(Math.max(share, 0), 1) * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    this.stream.write(`${CLEAR_LINE}${bar} ${plural(issues, 'issue')}`);
  }

  note(message: string): void {
    this.clear();
    this.stream.write(`${message}\n`);
  }

  clear(): void {
    if (this.drawnAt > 0) this.stream.write(CLEAR_LINE);
    this.drawnAt = 0;
  }
}
