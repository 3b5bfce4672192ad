// Whether a report tells the project's version. Asking someone who has told it is worse than not asking, so this is
// more easily satisfied than the readers, which must be sure whose version a number is.

import type { Role, VersionFact } from '../../read/environment/types.js';
import type { Report } from '../../read/report.js';
import type { Line } from '../../read/text/types.js';

const IN_USE: readonly Role[] = ['installed', 'requested'];
/** These speak of another version than the reporter's. */
const NOT_THEIRS: readonly Role[] = ['previously-working', 'required', 'uninstalled'];

/** Three numbers, and so neither a measurement nor an IP address. */
const RELEASE = /(?<!\d|\d\.)(v?)([1-9]\d{0,3}\.\d+\.\d+(?!\d|\.\d)|0\.\d+\.\d+(?<!0\.0\.0))/g;
const ONLY_A_VERSION = /^\W{0,3}(?:(?:it's|it is|i'm on|i use|version:?) )?\x60?v?(\d+\.\d[\w.+-]{0,40}?)\W{0,3}$/i;
/** A form's field that asks for a version and names nothing else. */
const VERSION_FIELD =
  /^(?:(?:what|which|your|the|is) )*version(?: (?:number|used|are|do|you|using|use|running|run))*\W*$/i;
/** These say that a number is a version, so it needs no three parts. */
const CALLED_VERSION = /^\W*version\W{1,4}v?(\d+(?:\.\d+)*)/i;
const OWN_SETUP = /\b(?:i|we|my|our|using|running|version|release)\b/i;
const BOUND = /[<>~]=? ?$/;
const BRANCH = /\b(?:main|master) branch\b/;
const COMMIT =
  /\b(?:commit|checkout|sha|main|master|source|built|build)\b.{0,30}?\b(?=[a-f]*\d)(?=\d*[a-f])[\da-f]{7,40}\b/i;
/** What a script prints when the package has no version to give. Running it again would not help. */
const NO_NUMBER = /^ version: (?:n\/a|dev|unknown)\b/;
/** How far a version may stand after the project's name. */
const REACH = 40;
const MAX_LINE_LENGTH = 1000;

/** Cheap, and true of every text in which the functions below find something. */
export function mayTellVersion(text: string): boolean {
  return /\d\.\d|version/i.test(text) || COMMIT.test(text) || BRANCH.test(text);
}

/** The versions that the reporter surely uses, the installed ones first. */
export function versionsInUse({ environment, lines }: Report, name: string): string[] {
  const isSure = ({ post, line }: VersionFact): boolean =>
    post > 0 || !lines.some((each) => each.post === post && each.line === line && isAboutAnything(each, name));
  const facts = environment.versions.filter((fact) => fact.name === name && isSure(fact));
  const replies = lines.filter((_, index) => answersOurQuestion(lines, index) || fillsVersionField(lines, index));
  return [
    ...IN_USE.flatMap((role) => facts.filter((fact) => fact.role === role)).map(({ version }) => version),
    ...replies.flatMap(({ text }) => ONLY_A_VERSION.exec(text)?.[1] ?? []),
  ];
}

/** A sentence that names neither the project nor the speaker may give a dependency's version. */
function isAboutAnything({ kind, text }: Line, name: string): boolean {
  return kind === 'prose' && !spelled(text).includes(name) && !OWN_SETUP.test(text) && !ONLY_A_VERSION.test(text);
}

/** Numbers that may well be the project's version. */
export function possibleVersions({ environment, lines }: Report, name: string): string[] {
  const isOwn = (fact: VersionFact): boolean => fact.name === name && !NOT_THEIRS.includes(fact.role);
  const releasesOf = (has: (fact: VersionFact) => boolean): Set<string | undefined> =>
    new Set(environment.versions.filter(has).map(({ version }) => /^[\d.]*\d/.exec(version)?.[0]));
  const earlier = releasesOf((fact) => fact.name === name && fact.role === 'previously-working');
  const others = releasesOf((fact) => fact.name !== name);
  // In a long list of packages, another may have the same number by chance.
  const isTaken = ({ 2: version, index, input }: RegExpExecArray): boolean =>
    earlier.has(version) || (others.has(version) && !spelled(input.slice(0, index)).replace(/\W+$/, '').endsWith(name));
  const loose = lines.flatMap((line) =>
    [...line.text.slice(0, MAX_LINE_LENGTH).matchAll(RELEASE)]
      .filter((match) => !isTaken(match) && mayBeOwn(line, match, name))
      .flatMap(([, , version]) => version ?? []),
  );
  const called = lines
    .flatMap(({ text }) => {
      const afterName = spelled(text).indexOf(`${name} version`);
      return CALLED_VERSION.exec(afterName < 0 ? text : text.slice(afterName + name.length))?.[1] ?? [];
    })
    .filter((version) => !earlier.has(version) && !others.has(version));
  return [...environment.versions.filter(isOwn).map(({ version }) => version), ...loose, ...called];
}

function mayBeOwn({ text, kind, post }: Line, { 1: v, index }: RegExpExecArray, name: string): boolean {
  const before = text.slice(Math.max(0, index - REACH - name.length), index);
  if (BOUND.test(before)) return false;
  const isSaid = kind !== 'output' && (v !== '' || post > 0);
  return isSaid || spelled(before).includes(name) || before.endsWith('checkout ') || ONLY_A_VERSION.test(text);
}

/** The reporter names a commit or a branch, or has run a script that found no version. */
export function tellsBuild({ lines }: Report, name: string): boolean {
  return lines.some(({ text, kind }) => {
    const line = spelled(text.slice(0, MAX_LINE_LENGTH));
    const at = line.indexOf(name);
    if (at >= 0 && NO_NUMBER.test(line.slice(at + name.length))) return true;
    // A log mentions other people's commits too.
    const isTheirs = at >= 0 || kind !== 'output' || /^\W*commit\b/.test(line);
    return isTheirs && (COMMIT.test(line) || BRANCH.test(line));
  });
}

/** As a normalised name would stand in it. */
function spelled(text: string): string {
  return text.toLowerCase().replace(/[_.]/g, '-');
}

/** The line is the whole of a reply. */
function answersOurQuestion(lines: readonly Line[], index: number): boolean {
  const post = lines[index]?.post;
  return post !== 0 && lines[index - 1]?.post !== post && lines[index + 1]?.post !== post;
}

function fillsVersionField(lines: readonly Line[], index: number): boolean {
  const above = lines[index - 1];
  return above?.kind === 'heading' && VERSION_FIELD.test(above.text.slice(0, MAX_LINE_LENGTH));
}
