import type { Requirement } from './requirement.js';

/** An index that has some of the packages. */
export interface PackageIndex {
  name: string;
  url: string;
  packages: string[];
}

/** What to do to an environment, before it is put in any installer's words. */
export interface Change {
  add: Requirement[];
  remove?: string[];
  /** Packages that an extra brought, and that the new extra doesn't. */
  orphans?: string[];
  /** Those of `add` whose files are replaced even if their versions fit. */
  reinstall?: string[];
  upgrade?: boolean;
  /** Leave the packages' dependencies as they are. */
  alone?: boolean;
  /** The packages are built against what is installed. */
  compiles?: boolean;
  source?: PackageIndex;
  /** Packages that the source lacks, and whose dependencies are met already. */
  afterwards?: Requirement[];
  /** A page of links to more wheels. */
  links?: string;
  /** The same in conda's names, where conda can do it. */
  conda?: { specs: string[]; channel?: string; cuda?: string };
  /** It needs an environment of its own. */
  environment?: { name: string; python: string };
}
