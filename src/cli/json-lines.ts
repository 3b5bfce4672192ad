// A backtest's JSON, in the order of its rows. A row's `related` is known only once every issue has been read, so
// lines are held back from the first row that can have any.

import type { RelatedIssue } from '../memory/types.js';
import { pack, unpack } from '../support/packing.js';
import { printLine } from './terminal.js';

/** Held lines are many and much alike, so they are compressed, this many characters at a time. */
const BATCH_CHARACTERS = 500_000;

export class JsonLines {
  readonly #keys: (string | undefined)[] = [];
  readonly #batches: Uint8Array[] = [];
  #text = '';

  /** `key` names a row that may get links. */
  async add(row: object, key: string | undefined): Promise<void> {
    const line = JSON.stringify(row);
    if (key === undefined && this.#keys.length === 0) return printLine(line);
    this.#keys.push(key);
    this.#text += `${line}\n`;
    if (this.#text.length >= BATCH_CHARACTERS) this.#compress();
  }

  async finish(relatedTo: (key: string | undefined) => RelatedIssue[] | undefined): Promise<void> {
    this.#compress();
    let index = 0;
    for (const batch of this.#batches) {
      for (const line of unpack(batch).split('\n').slice(0, -1)) {
        const related = relatedTo(this.#keys[index++]);
        await printLine(related ? JSON.stringify({ ...(JSON.parse(line) as object), related }) : line);
      }
    }
  }

  #compress(): void {
    this.#batches.push(pack(this.#text));
    this.#text = '';
  }
}
