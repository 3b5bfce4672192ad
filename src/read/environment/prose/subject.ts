/** Finds what a number in prose is the version of. It looks around the number, so the vocabulary's size costs nothing. */
import type { Survey } from '../survey.js';

export interface VersionSubject {
  names: string[];
  /** Where the first name starts. */
  start: number;
  /** What stands between the name and the number. */
  link: string;
}

const LINK_WORD = String.raw`(?<![a-z])(?:versions?|ver|v|is|are|both|at|to|from|nightly|stable|release|build|package|library|installed|currently|now|went|updated|upgraded|says|shows|reports)`;
const LINK = String.raw`(?:[ \t]{1,40}|[\n:=\x60'"(|@~^<>!/_.–—-]|\[[\w,-]{1,40}\]|${LINK_WORD}|版本号?|[为是])`;
const LINK_BEFORE = new RegExp(String.raw`(?<=(${LINK}{0,12}))`, 'iy');
const WORDS_BEFORE =
  /(?<=((?:[a-z][\w-]{0,30}(?: | ?[/&+] ?| and )){0,2}(?:@[\w-]{1,40}\/)?[a-z](?:[\w.-]{0,40}[a-z\d])?|驱动))/iy;
const LIST_SEPARATOR = / ?[/&+] ?| and /;
/** An answer that repeats the end of the name, perhaps with an edition: "VS Code version: Code - Insiders 1.80.0". */
const REPEATED_NAME = /^(?:[-*] )?((?:\S+ ){0,3}?(\S+)) version: +\2(?: - | )(?:[a-z]+ )?v?$/i;
const MAX_FIELD_START = 80;
/** "version 0.4.13 of jax", "the 535.104 driver" */
const NAME_AFTER = /`? (?:(?:version )?of `?([\w-]{1,60})|(?:nvidia )?(driver))/iy;

export function subjectOf(survey: Survey, number: RegExpExecArray): VersionSubject | undefined {
  return subjectBefore(survey, number.index) ?? subjectOfField(survey, number.index) ?? subjectAfter(survey, number);
}

function subjectOfField(survey: Survey, offset: number): VersionSubject | undefined {
  const before = survey.all.before(offset, MAX_FIELD_START);
  const spelling = before.includes('ersion: ') ? REPEATED_NAME.exec(before)?.[1] : undefined;
  const name = spelling && survey.knownName(spelling);
  return name ? { names: [name], start: offset - before.length, link: ' version: ' } : undefined;
}

function subjectBefore(survey: Survey, offset: number): VersionSubject | undefined {
  const link = lookBehind(LINK_BEFORE, survey, offset);
  const end = offset - link.length;
  const words = lookBehind(WORDS_BEFORE, survey, end);
  if (words === '') return undefined;
  for (const spelling of endings(words)) {
    const start = end - spelling.length;
    const names = namesOf(survey, spelling);
    // A name that is part of a path or a link is no statement.
    if (names) return survey.all.text[start - 1] === '/' ? undefined : { names, start, link };
  }
  return undefined;
}

function subjectAfter(survey: Survey, { 0: text, index }: RegExpExecArray): VersionSubject | undefined {
  NAME_AFTER.lastIndex = index + text.length;
  const match = NAME_AFTER.exec(survey.all.text);
  const name = match && survey.knownName(match[1] ?? match[2] ?? '');
  return name ? { names: [name], start: index, link: '' } : undefined;
}

function lookBehind(sticky: RegExp, survey: Survey, offset: number): string {
  sticky.lastIndex = offset;
  return sticky.exec(survey.all.text)?.[1] ?? '';
}

/** The words, then the same without the first word, and so on. */
function* endings(words: string): Generator<string> {
  yield words;
  for (let index = 1; index < words.length; index++) {
    if (' /'.includes(words.charAt(index - 1))) yield words.slice(index);
  }
}

function namesOf(survey: Survey, spelling: string): string[] | undefined {
  const whole = survey.knownName(spelling);
  if (whole) return [whole];
  const parts = spelling.split(LIST_SEPARATOR);
  const names = parts.length > 1 ? parts.flatMap((part) => survey.knownName(part) ?? []) : [];
  return names.length === parts.length ? names : undefined;
}
