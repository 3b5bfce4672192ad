// Repositories whose files are written to stall or kill a server, each with a post that is written for its files.
// Every file is within GitHub's side of the limits: 64 KB, and 100 files.

export interface Attack {
  files: string[];
  post?: string;
  /** What loading says; or, if the files load, what diagnosing the post says. Absent if neither objects. */
  refusal?: RegExp;
}

const FULL = 64_000;
const ERROR = 'warp core breach';

const times = (count: number, make: (index: number) => string): string[] =>
  Array.from({ length: count }, (_, index) => make(index));
const lines = (count: number, make: (index: number) => string): string => times(count, make).join('\n');
const filled = (text: string): string => text.repeat(Math.floor(60_000 / text.length));
const entry = (rest: string, id = 0): string =>
  `id: hostile/n${id}\ncause: package-mismatch\ntitle: it broke\n${rest}\n`;
const withError = (rest: string): string => entry(`errors: [${ERROR}]\n${rest}`);
const listing = (patterns: string[], id = 0): string =>
  entry(`errors:\n${patterns.map((item) => `- ${item}`).join('\n')}`, id);
const doubling = (key: string, from: string): string =>
  `${key}:\n  v0: "${from}"\n${lines(29, (n) => `  v${n + 1}: "{v${n}}{v${n}}"`)}\nexplanation: "{v29}"`;

/** A word of letters alone that is different for each number. */
const word = (n: number): string => n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'.charAt(Number(digit)));
/** Letters in an order that doesn't repeat, so that no attempt can be answered from an earlier one. */
const noise = (length: number): string => times(length, (n) => (Math.sin(n * n) > 0 ? 'a' : 'b')).join('');

const TOO_MUCH_WORK = /need too much work on this post/;

export const ATTACKS: Record<string, () => Attack> = {
  'values that double': () => ({
    files: [withError(doubling('values', 'x'))],
    refusal: /"v\d+" can grow to more than 200,000/,
  }),
  'a capture that doubles': () => ({
    files: [
      entry(
        `errors: ["${ERROR} {x:path}"]\nlet:\n  v0: "{x}"\n${lines(11, (n) => `  v${n + 1}: "{v${n}}{v${n}}"`)}\nexplanation: "{v11}"`,
      ),
    ],
    post: `${ERROR} ${'x'.repeat(300)}`,
    refusal: /grows to more than 200,000/,
  }),
  'a long chain of values': () => ({
    files: [withError(`when: { v0: known }\nlet:\n${lines(2000, (n) => `  v${n}: "{v${n + 1}}"`)}\n  v2000: end`)],
    refusal: /"v0" depends on a chain of more than 30/,
  }),
  'a long chain of signals': () => ({
    files: [
      entry(
        `errors: [{ signal: s0 }]\nsignals:\n${lines(2000, (n) => `  s${n}: { signal: s${n + 1} }`)}\n  s2000: ${ERROR}`,
      ),
    ],
  }),
  'an alias inside itself': () => ({
    files: [withError('when: &w { any: [*w] }')],
    refusal: /:5: the alias \*w is inside/,
  }),
  'aliases of aliases': () => ({
    files: [`%YAML 1.1\n---\na0: &a0 { x: 1 }\n${lines(40, (n) => `a${n + 1}: &a${n + 1} { <<: [*a${n}, *a${n}] }`)}`],
    refusal: /aliases are used more than 200 times/,
  }),
  'thousands of aliases': () => ({
    files: [`[&a [],${filled('*a,')}]`],
    refusal: /aliases are used more than 200 times/,
  }),
  'deep nesting': () => ({
    files: [withError(`when: ${'{ any: ['.repeat(100)}{}${'] }'.repeat(100)}`), filled('[')],
    refusal: /nested more than 40 deep/,
  }),
  'thousands of keys': () => ({ files: [`{${times(12_000, word).join(',')}}`], refusal: /unknown key/ }),
  'thousands of syntax errors': () => ({ files: [filled('] ')], refusal: /invalid YAML/ }),
  'thousands of wrong types': () => ({ files: [entry(`errors: [${filled('1,')}]`)], refusal: /found a number/ }),
  'thousands of unknown names': () => ({
    files: [withError(`when: {${times(6000, (n) => `x${word(n)}: 1`).join(',')}}`)],
    refusal: /unknown name/,
  }),
  'a pattern with 100 gaps': () => ({
    files: [listing([`"${'abcd{...}'.repeat(100)}{:number}"`])],
    post: filled('abcd '),
    refusal: /more than 40 placeholders and gaps/,
  }),
  'patterns with 39 gaps': () => ({
    files: [listing(times(50, (n) => `"${'abcd{...}'.repeat(39)}{x${n}:number}"`))],
    post: filled('abcd '),
    refusal: TOO_MUCH_WORK,
  }),
  'patterns with a few gaps': () => ({
    files: [listing(times(500, (n) => `"abab{...}baba{...}aabb{...}{x${n}:number}"`))],
    post: noise(60_000),
    refusal: TOO_MUCH_WORK,
  }),
  '1,000 faulty patterns': () => ({
    files: [listing(times(1000, (n) => `"broken {x${n}} pattern"`))],
    refusal: /has no type/,
  }),
  'a regex that repeats a long group': () => ({
    files: [listing([`{ near: warp, regex: "(${'warpcore'.repeat(300)})(?i){1000}" }`])],
    refusal: /once its repeats are written out/,
  }),
  'a regex with wide classes': () => ({
    files: [listing([String.raw`{ near: warp, regex: 'warpcore${String.raw`[B-\x{1e942}]`.repeat(200)}' }`])],
    refusal: /more than 10 Unicode classes/,
  }),
  'regexes that are slow to run': () => ({
    files: [listing(times(200, (n) => `{ near: abab, regex: "a[ab]{200}warpcore${n}|b[ab]{30}(warp|core)breach" }`))],
    post: noise(60_000),
    refusal: TOO_MUCH_WORK,
  }),
  'literals that overlap': () => ({
    files: [listing(times(300, (n) => 'a'.repeat(n + 12)))],
    post: filled('a'),
    refusal: TOO_MUCH_WORK,
  }),
  'files of conditions on every match': () => ({
    files: times(20, (id) =>
      entry(`errors: ["${ERROR} {x:number}"]\nunless: [${times(2500, (n) => `{x: "<0.${n}"}`).join(',')}]`, id),
    ),
    post: lines(12, (n) => `${ERROR} ${n + 1}`),
    refusal: TOO_MUCH_WORK,
  }),
  'files that each need the next': () => ({
    files: times(
      100,
      (id) =>
        `values:\n  f${id}: { when: { s${id + 1}: true }, text: x }\nsignals:\n  s${id}: [${times(100, (n) => `warp ${word(id * 100 + n)}`).join(',')}]`,
    ),
    refusal: /unknown name "s100"/,
  }),
  '100 files full of patterns': () => ({
    files: times(100, (id) =>
      listing(
        times(900, (n) => `"the warp core number ${word(id * 1000 + n)} is breached in {x:word} again"`),
        id,
      ),
    ),
    refusal: /files before it are together larger than 3,000,000/,
  }),
  '100 files full of packages': () => ({
    files: times(100, (id) => `packages: {${times(FULL / 12, (n) => `p${word(id * 10_000 + n)}: []`).join(',')}}`),
    refusal: /files before it are together larger than 3,000,000/,
  }),
};

export const DEFAULT_POST = ERROR;
