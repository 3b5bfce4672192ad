/**
 * Reads what a logger puts before a message. Every program arranges this in its own way, so no format is listed: a
 * header is a run of fields (a time, a level, a place in the source, names) that starts with a time or a level.
 */
import type { Level } from '../types.js';

export interface Header {
  length: number;
  level: Level | undefined;
}

const LEVELS = new Map<string, Level>(
  Object.entries({
    info: 'I INFO DEBUG TRACE NOTICE SUCCESS',
    warning: 'W WARN WARNING',
    error: 'E ERROR SEVERE',
    fatal: 'F FATAL CRITICAL',
  }).flatMap(([level, names]) => names.split(' ').map((name) => [name, level as Level])),
);

const LEVEL = String.raw`(?:${[...LEVELS.keys()].filter((name) => name.length > 1).join('|')})\b`;
const DATE = String.raw`(?:\d{2,4}[-/.]\d\d(?:[-/.]\d{2,4})?|[A-Z][a-z]{2} [ \d]?\d)`;
const CLOCK = String.raw`\d\d?:\d\d:\d\d(?:[.,:-]\d{1,9})?(?:Z| ?[+-]\d\d:?\d\d| (?:UTC|GMT|[AP]M)\b)?`;
const TIME = String.raw`(?:${DATE}(?:[T_:-]|,? ))?${CLOCK}`;

/** Google's C++ libraries: `E0729 12:58:37.236422 109 util.cc:504]`. */
const GLOG = new RegExp(String.raw`^ {0,8}\[?([IWEF])(?:\d{3,8} ${CLOCK}(?: {1,20}\d{1,20})?)? \S{1,300}:\d{1,6}\] ?`);
/** Python's default, `WARNING:absl:`, which JAX gives a time and a line number. */
const JOINED = new RegExp(String.raw`^ {0,8}(${LEVEL}):(?:${TIME}:)?[A-Za-z_][\w.-]{0,100}(?<!Error):(?:\d{1,6}: )?`);

/** A time or a level, also glog's letter or `[info]`, or the place that is left of a header whose start was cut off. */
const START = new RegExp(
  String.raw`^ {0,40}(?! )(?=\[? ?(?:${TIME}|${LEVEL})|\[?[IWEF](?:\d{3,8} \d| \S{1,300}:\d{1,6}\]))|^(?=\[[a-z]{4,8}\]|[\w./-]{1,200}:\d{1,6}\] )`,
);
const FIELD = new RegExp(
  String.raw` {0,12}(?:(${TIME})|(${LEVEL})|(\[[^[\]]{0,160}\]|\{[^{}]{1,100}\}|\([^()]{1,60}\))|([\w<][\w.$/<>@-]{0,160}(?::[\w.<>]{1,60}){0,2}\]?))(:(?=\s|$)| {0,12}(?:\||--?|—|>>>?)(?= |$)|(?=[\s[]|$)|(?<=[\])]):?)\s?`,
  'y',
);
const MAX_FIELDS = 10;

const HAS_TIME = /\d:\d\d:\d\d/;
const LEVEL_IN_BRACKETS = new RegExp(String.raw`[[ |:](${LEVEL})[\] |:/]|^\[([a-z]{4,8}) *\]$`);
const VERSION = /^ ?v?\d+\.\d/;
const PLACE = /[A-Za-z>]:\d{1,6}[\])}]$/;
/** `[MainThread]` is a name, but `[Errno 2]` and `[GCC 11.2.0]` start a message. */
const NAME_IN_BRACKETS = /^\[(?!.*Err)[\w.$/:@#-]+ *\]$/;
/** Not the first word of a sentence or of an exception. */
const BARE_NAME = /^[a-z\d_<]|[a-z][A-Z](?!rror|xception)|[.:-]\w/;

/** Undefined if the line has no header. */
export function readHeader(text: string): Header | undefined {
  const start = START.exec(text);
  if (!start) return undefined;
  const whole = GLOG.exec(text) ?? JOINED.exec(text);
  if (whole) return { length: whole[0].length, level: LEVELS.get(whole[1] ?? '') };
  return readFields(text, start[0].length);
}

/** A name could as well be the message's first word, so it counts only in brackets, or before a field or a separator. */
function readFields(text: string, start: number): Header | undefined {
  const header: Header = { length: start, level: undefined };
  let isCertain = false;
  FIELD.lastIndex = start;
  for (let count = 0; count < MAX_FIELDS; count++) {
    const match = FIELD.exec(text);
    if (!match) break;
    const [, time, bareLevel, bracketed = '', name = '', separator = ''] = match;
    const end = FIELD.lastIndex;
    const level = levelOf(bareLevel, bracketed);
    if (level && (header.level || (bareLevel && startsMessage(level, text, match)))) break;
    const isPlace = PLACE.test(bracketed || name);
    const isSeparated = separator !== '' && separator !== ':' && !VERSION.test(text.slice(end, end + 8));
    const isName = count > 0 && match.index === header.length && (isSeparated || NAME_IN_BRACKETS.test(bracketed));
    if (level || time || HAS_TIME.test(bracketed) || isPlace || isName) {
      header.length = end;
      header.level ??= level;
      // "ERROR" with one space and nothing else may be a person's word.
      isCertain ||= !bareLevel || separator !== '' || start > 8 || text.charAt(end) === ' ';
      if (isPlace && header.level) break;
    } else if (separator === ':' || (name !== '' && !BARE_NAME.test(name))) break;
  }
  return isCertain ? header : undefined;
}

function levelOf(bare: string | undefined, bracketed: string): Level | undefined {
  const [, upper, lower] = (bracketed === '' ? null : LEVEL_IN_BRACKETS.exec(bracketed)) ?? [];
  return LEVELS.get(bare ?? upper ?? lower?.toUpperCase() ?? '');
}

/** Installers and compilers start their own messages with "ERROR: " or "FATAL ERROR: ". */
function startsMessage(level: Level, text: string, { 0: field, index }: RegExpExecArray): boolean {
  const end = index + field.length;
  return level !== 'info' && (text.startsWith('ERROR: ', end) || (field.endsWith(': ') && text.charAt(end) !== ' '));
}
