/** A known name with a version, wherever no other reader has been: "jax v0.4.13", "CUDA: 11.3", `vite@5.4.0`. */
import { RECORD_START } from '../../text/line-kind.js';
import type { Line } from '../../text/types.js';
import { MACHINE_VERSIONS } from '../names.js';
import type { Survey } from '../survey.js';
import { VERSION } from '../syntax.js';
import type { Role } from '../types.js';
import { pairUp } from './pairs.js';
import { roleOf } from './roles.js';
import { type VersionSubject, subjectOf } from './subject.js';
import { impliedSubject, type Named } from './unnamed.js';

const NOT_A_VERSION = String.raw`(?!\.\d| ?(?:%|[kmgt]i?b\b|[mg]hz|m?s\b|x\b|it/s|times\b|sec)|e-?\d)`;
const DOTTED = String.raw`(?<![\d.]|\d:)(${VERSION})${NOT_A_VERSION}(?:(?: ?/ ?| and | & |\x60? (to|->) \x60?)v?(${VERSION}))?`;
/** "driver 525", "node 20". It captures the word before, which rules out most such numbers at once. */
const WHOLE = String.raw`\d{1,3}(?![\w\]-]|\.\d)(?<=(?<![a-z])([a-z]{2,30}|[\u4e00-\u9fff]{2})(?: is)?(?:[:\x60 @-]{1,3}v?)?\d{1,3})`;
const NUMBER = new RegExp(String.raw`(?=\d)(?<!\d)(?:${DOTTED}|${WHOLE})`, 'gi');
const VERSION_WORD = /^(?:version|版本)$/i;
/** After a package's name, a whole number may as well be part of what follows: "4 bit", "8 times". */
const ENDS_PHRASE =
  /^(?:$|\.x|[\x60"']?[.,;:!?)](?!\d)|[\x60"']? (?:\(|(?:and|or|but|on|in|with|for|under|via|it|is|was|works|worked|fails|LTS)\b))/;

/** Telling a role is slow, so a package's mentions beyond this many are skipped. */
const MAX_MENTIONS = 1000;
const CONTEXT_LENGTH = 160;
const MAX_FIELD_LENGTH = 60;
const MIN_LISTED_SHARE = 0.3;
const LISTED_VERSION = /^[a-z]*\d+\.\d[\w.+]*[,;]?$/i;
const UNDER_WAY = /^(?:Install|Download|Fetch|Build|Upgrad|Updat|Check)ing /;
const SMI_CONTEXT_LENGTH = 60;
const SMI_BEFORE = /nvidia[- ]smi(?!.*(?:nvcc|toolkit))|driver(?:'s| supports?| reports?)/i;
const SMI_AFTER = /^[^.;]{0,24}\b(?:in|from|by|per|to|\() ?\x60?nvidia[- ]smi|^ drivers?\b/i;

export function readMentions(survey: Survey): void {
  let last: Named | undefined;
  const counts = new Map<string | undefined, number>();
  for (const match of survey.all.matches(NUMBER)) {
    const wordBefore = match[4];
    if (survey.isClaimed(match.index)) continue;
    if (wordBefore && !survey.packages.mayEndName(wordBefore) && !VERSION_WORD.test(wordBefore)) continue;
    const named = subjectOf(survey, match);
    const subject = named ?? impliedSubject(survey, match, last);
    if (named) last = { subject: named, match };
    if (!subject || (wordBefore && !mayBeWhole(survey, match, subject))) continue;
    const count = (counts.get(subject.names[0]) ?? 0) + 1;
    counts.set(subject.names[0], count);
    if (count <= MAX_MENTIONS) readMention(survey, match, subject);
  }
}

/** A name joined to its number is more often a device or a type, as in `cuda12` or `tf32`. */
function mayBeWhole(survey: Survey, { 0: text, index }: RegExpExecArray, { names, link }: VersionSubject): boolean {
  const [name = ''] = names;
  if (MACHINE_VERSIONS.includes(name)) return name !== 'cuda' || /^[: ]/.test(link);
  return /[ @]/.test(link) && ENDS_PHRASE.test(survey.all.after(index + text.length, MAX_FIELD_LENGTH));
}

function readMention(survey: Survey, match: RegExpExecArray, subject: VersionSubject): void {
  const { names, start, link } = subject;
  const [text, first = text, change, second] = match;
  const line = survey.all.lineAt(match.index);
  const before = survey.all.before(start, CONTEXT_LENGTH);
  const after = survey.all.after(match.index + text.length, CONTEXT_LENGTH);
  const role = roleOf({ before, link, after });
  if (!role || (role === 'installed' && !describesMachine(line, link, first))) return;

  const add = (versions: string[], as: Role): void => {
    for (const [spelt, written] of pairUp(names, versions)) {
      const name = isCeiling(survey, subject, spelt, written, after) ? 'driver-cuda' : spelt;
      if (survey.isPlausible(name, written)) survey.addVersion(line, { name, written, role: as, source: 'prose' });
    }
  };
  if (second === undefined) add([first], role);
  else if (change === undefined) add([first, second], role);
  else if (/\bback\b|downgrad/i.test(before + link)) add([first], 'installed');
  else if (role === 'installed' || role === 'previously-working') {
    add([first], 'previously-working');
    add([second], 'installed');
  }
}

/** Logs mention versions that are not installed. One counts if the line calls it a version, or holds little else. */
function describesMachine({ kind, text }: Line, link: string, version: string): boolean {
  if (kind !== 'output') return true;
  if (!RECORD_START.test(text) && !UNDER_WAY.test(text) && isLittleElse(text)) return true;
  return version.includes('.') && !link.includes('==') && /version|[:=@|/-]/i.test(link);
}

/** A short line, or a list such as "ubuntu 22.04 python 3.10 torch 2.1.0 cuda 12.1 cudnn 8.9 gpu A100". */
function isLittleElse(text: string): boolean {
  if (text.length <= MAX_FIELD_LENGTH) return true;
  if (text.length > CONTEXT_LENGTH) return false;
  const words = text.split(' ');
  return words.filter((word) => LISTED_VERSION.test(word)).length >= words.length * MIN_LISTED_SHARE;
}

/** People call the driver's CUDA ceiling "CUDA" or "the driver", and copy it from nvidia-smi under its label there. */
function isCeiling(
  survey: Survey,
  { start, link }: VersionSubject,
  name: string,
  version: string,
  after: string,
): boolean {
  if (name === 'nvidia-driver')
    return /^1\d\./.test(version) && /cuda $/i.test(survey.all.before(start, SMI_CONTEXT_LENGTH));
  if (name !== 'cuda') return false;
  const nearby = survey.all.text.slice(Math.max(0, start - SMI_CONTEXT_LENGTH), start);
  if (link === ' Version: ' && /driver|nvidia-smi/i.test(nearby) && !/local $/i.test(nearby)) return true;
  return SMI_BEFORE.test(survey.all.before(start, SMI_CONTEXT_LENGTH)) || SMI_AFTER.test(after);
}
