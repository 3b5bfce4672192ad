// The catalogue as the matcher sees it. `schema.ts` checks files against these shapes; `docs/entries.md` explains them.

import type { Device, TOOLKIT } from '../read/environment/devices.js';
import type { PackageDeclaration } from '../read/environment/packages.js';
import type { WordingDeclaration } from '../read/text/wording.js';

/** Text with `{placeholders}`, a regular expression behind a literal, or the patterns of a named signal. */
export type Pattern = TextPattern | { signal: string };
export type TextPattern = string | { regex: string; near: string };

/** Any of these: version ranges, words, `known` or `unknown`. */
export type Test = string[];

/** All of its parts must hold. */
export interface Condition {
  tests: Record<string, Test>;
  any?: Condition[];
  all?: Condition[];
  /** Patterns to find anywhere, in the reporter's own words, or in the title. */
  mentions?: Pattern[];
  says?: Pattern[];
  title?: Pattern[];
}

/** Applies if the report shows that `when` holds, and does not show that any of `unless` does. */
export interface Guard {
  when?: Condition;
  unless?: Condition[];
}

/** One possible text. Of a list, the first that applies and whose placeholders are all known is used. */
export interface Case extends Guard {
  text: string;
}

/** What should be installed afterwards. The planner turns it into commands; `docs/advice.md` explains how. */
export interface Goal {
  /** Requirements as pip writes them, with placeholders. */
  packages: string[];
  /** What a framework's build must run on. By default, what the reporter uses now. */
  for?: Device;
  /** A range for the toolkit's version in that build. */
  [TOOLKIT]?: string;
  /** By default, the installed release if it will do, and otherwise the nearest. */
  release?: 'installed' | 'newest';
  /** Packages that have to go. */
  replaces?: string[];
  /** The installed files are at fault, whatever their versions. */
  reinstall?: boolean;
  /** Leave the packages' dependencies as they are. */
  alone?: boolean;
  /** The packages are built against what is installed. */
  compiles?: boolean;
  newEnvironment?: boolean;
}

export interface Workaround extends Guard {
  text: string;
  install?: Goal;
  /** Comes after the install, if there is one. */
  run?: string;
  /** Words for this remedy. It is left out if the reporter says that they tried it, or has it in a command. */
  tried?: Pattern[];
  /** It needs administrator rights, which puts it last. With `in-place` it stays where it is written. */
  root?: boolean | 'in-place';
}

export interface Example {
  title?: string;
  body: string;
  /** Text that the comment must contain, and must not. */
  says?: string[];
  never?: string[];
}

export interface Entry extends Guard {
  id: string;
  /** False for a repository's own entry, also where it replaces a built-in one. */
  builtIn?: boolean;
  cause: string;
  title: Case[];
  explanation: Case[];
  each?: string;
  /** Every pattern that finds the entry, its clues included. */
  errors: Pattern[];
  /** Those of `errors` that healthy runs or other problems print too. */
  clues?: Pattern[];
  symptoms?: Pattern[];
  noise?: Pattern[];
  hint?: boolean;
  let: Record<string, Case[]>;
  explains: string[];
  yieldsTo: string[];
  fixedIn?: { package: string; version: string; install?: Goal; run?: string };
  /** The number of the issue that tracks this problem. */
  tracks?: number;
  ask: string[];
  workarounds: Workaround[];
  sources: string[];
  examples: { match: Example[]; nearMiss: Example[] };
}

export interface Cause {
  /** Completes "Likely cause: …". Also the label's description. */
  meaning: string;
  /** Says only that something is wrong, not why. */
  symptom?: boolean;
  /** The heading's first words, where "Likely cause" would be untrue. */
  heading?: string;
  /** Causes that make every finding of this one redundant. */
  yieldsTo: string[];
  /** For a maintainer's `cause:` label, when no entry of this cause matches. */
  advice?: Workaround[];
}

/** Its guard says when it is worth suggesting to someone whose post matched nothing. */
export interface Question extends Guard {
  /** Completes "Please post …". */
  what: string;
  run: string;
}

export interface Table {
  /** `version`: keys are versions or ranges. `name`: keys are found as whole words within the value. */
  keys: 'exact' | 'version' | 'name';
  /** The packages whose releases these rows are. A pin that no row's Python fits is never advised. */
  releasesOf: string[];
  rows: Record<string, Record<string, string>>;
}

/** How a library packs a version into an integer, for integers of at least `from`. */
export interface Packing {
  from: number;
  major: number;
  minor: number;
}

/** Plain data, so that it can be merged, and stored as JSON. */
export interface CatalogueData {
  entries: Entry[];
  causes: Record<string, Cause>;
  packages: Record<string, PackageDeclaration>;
  wording: WordingDeclaration;
  signals: Record<string, Pattern[]>;
  /** A flag is true if any of its guards applies, and false otherwise. */
  flags: Record<string, Guard[]>;
  values: Record<string, Case[]>;
  /** Installs that a line of `run` names as `{name}`. */
  goals: Record<string, Goal>;
  tables: Record<string, Table>;
  questions: Record<string, Question>;
  encodings: Record<string, Packing[]>;
  /** Named kinds of post that get no unasked comment, whatever they quote. */
  silence: Record<string, Guard>;
}

/** A YAML file's text, with the name by which problems are reported. */
export interface CatalogueFile {
  path: string;
  text: string;
}

export interface Problem {
  path: string;
  line: number;
  message: string;
}
