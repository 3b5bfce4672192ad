// What a post says about the project on whose tracker it stands. That project's own bugs are not the reporter's fault.

import { normaliseName } from '../read/environment/names.js';
import type { Packages } from '../read/environment/packages.js';
import { packageOf } from '../read/failures/frames.js';
import type { Frame } from '../read/failures/types.js';
import type { Report } from '../read/report.js';
import type { Statement } from '../read/statements/read.js';

export interface Tracker {
  /** `owner/name`. */
  repository?: string;
  /** The project's own package, where the repository's name is not it. */
  package?: string;
}

/** The project's package, as versions and paths name it. */
export function ownPackage(tracker: Tracker, packages: Packages): string | undefined {
  const name = tracker.package ?? tracker.repository?.split('/').at(-1);
  return name && (packages.nameOf(name) ?? normaliseName(name));
}

/** Whether a text has the name as whole words, however they are joined. */
function names(text: string, name: string): boolean {
  return `-${text.toLowerCase().replace(/[^a-z\d]+/g, '-')}-`.includes(`-${name}-`);
}

/** Installed, or in a checkout that is named for it. */
export function isOwnFrame(frame: Frame, name: string): boolean {
  return names(packageOf(frame) ?? frame.file ?? '', name);
}

const VERSION = /(?:([a-z][\w-]*?)[ =-]{0,2})?v?\d+\.\d+[\w.]*/g;
/** Words that may stand before a version without saying what it is the version of. */
const NO_NAME = /^(?:v|version|release|in|on|with|under|until|to|using|and|but|while|me|that|since|from|for)$/;

/** The reporter names a release of this project that worked. A version that stands alone is taken for the project's. */
export function showsOwnRegression({ statements, environment }: Report, name: string, packages: Packages): boolean {
  const isOwn = ([, word = 'v']: RegExpMatchArray): boolean =>
    NO_NAME.test(word) || (packages.nameOf(word) ?? normaliseName(word)) === name;
  const namesOwnRelease = ({ kind, text }: Statement): boolean => {
    const versions = kind === 'worked-on' ? [...text.matchAll(VERSION)] : [];
    return versions.length > 0 && versions.every(isOwn);
  };
  return (
    environment.versions.some((fact) => fact.name === name && fact.role === 'previously-working') ||
    statements.some(namesOwnRelease)
  );
}
