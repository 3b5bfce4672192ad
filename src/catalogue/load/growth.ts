// Values can be built from other values, so a short file can describe an enormous text. This measures a text
// without filling it in.

import { LimitError } from '../../support/limit-error.js';
import { formatCount } from '../../support/numbers.js';
import { own } from '../../support/own.js';
import { conditionsOf } from '../contents.js';
import { MAX_CHAIN_LENGTH, MAX_TEXT_LENGTH } from '../limits.js';
import { placeholdersIn } from '../names.js';
import type { Case, CatalogueData, Guard } from '../types.js';

export type Definition = readonly (Guard & { text?: string })[];

interface Extent {
  length: number;
  /** The longest chain of values that it is worked out from. */
  chain: number;
}

const NOTHING: Extent = { length: 0, chain: 0 };

export class Growth {
  readonly #whole: CatalogueData;
  readonly #extents = new Map<Definition, Extent>();

  constructor(whole: CatalogueData) {
    this.#whole = whole;
  }

  /** The limit that these cases pass, if any. `locals` are the `let` names of their entry. */
  problemWith(definition: Definition, locals: Record<string, Case[]> = {}): string | undefined {
    try {
      this.#measure(definition, locals, []);
      return undefined;
    } catch (error) {
      if (error instanceof LimitError) return error.message;
      throw error;
    }
  }

  #measure(definition: Definition, locals: Record<string, Case[]>, users: readonly Definition[]): Extent {
    // A value that depends on itself is unknown there.
    if (users.includes(definition)) return NOTHING;
    const known = this.#extents.get(definition);
    if (users.length + (known?.chain ?? 0) > MAX_CHAIN_LENGTH) {
      throw new LimitError(`depends on a chain of more than ${MAX_CHAIN_LENGTH} values`);
    }
    if (known) return known;

    const within = [...users, definition];
    const extent = { ...NOTHING };
    const lengthOf = (name: string): number => {
      const local = own(locals, name);
      const used = local ?? own(this.#whole.values, name) ?? own(this.#whole.flags, name);
      if (!used) return 0;
      const { length, chain } = this.#measure(used, local ? locals : {}, within);
      extent.chain = Math.max(extent.chain, chain + 1);
      return length;
    };
    for (const { tests } of conditionsOf(definition)) Object.keys(tests).forEach(lengthOf);
    for (const { text = '' } of definition) {
      const length = placeholdersIn(text).reduce((sum, name) => sum + lengthOf(name), text.length);
      extent.length = Math.max(extent.length, length);
    }
    if (extent.length > MAX_TEXT_LENGTH) {
      throw new LimitError(`can grow to more than ${formatCount(MAX_TEXT_LENGTH)} characters`);
    }
    this.#extents.set(definition, extent);
    return extent;
  }
}
