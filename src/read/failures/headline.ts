// Tells whether a line states a failure, in the ways that languages, compilers, installers and loggers do.

import type { Line } from '../text/types.js';
import type { Failure, FailureKind, Severity } from './types.js';

export type Headline = Pick<Failure, 'kind' | 'severity' | 'text'>;

/** Only a line's start tells what it is, and a bound keeps the tests cheap on a line of megabytes. */
export const HEAD_LENGTH = 400;

const MODULE = String.raw`(?:[a-z_][\w$]{0,60}\.){1,12}`;

/** The failure's text starts at the group `text`, or else where the match does. The first form that fits counts. */
const FORMS: readonly (readonly [FailureKind, RegExp])[] = [
  ['panic', /\b(?:thread|task) '[^']{0,80}' (?:\(\d+\) )?(?<text>(?:panicked|failed) at |has overflowed its stack)/d],
  ['panic', /^panic: |\b(?:error: )?internal compiler error: /],
  [
    'exception',
    /\b(?:[A-Z_]\w{0,80})?(?:[a-zA-Z\d](?:Error|Interrupt)|Exception|StopIteration)(?: \[\w+\]| \([a-z ]{1,40}\))?(?::(?!:)| {2,}Traceback)/,
  ],
  ['exception', /^[`"']?(?:[\w$]+\.)*(?<text>[A-Z_]\w*[a-zA-Z](?:Error|Exception|Interrupt)|StopIteration)[`"']?$/d],
  [
    'exception',
    new RegExp(
      String.raw`(?:^|Caused by: |thread "[^"]*" )${MODULE}(?<text>[A-Z][a-z]\w*(?:: \S|(?<=Error|Exception)$))`,
      'd',
    ),
  ],
  [
    'exception',
    /(?:^[`"']?|\bUncaught (?:\(in promise\) )?|\bUnhandled \w+:? )(?<text>(?:Error(?: \[\w+\])?|Invariant Violation): ?\S)/d,
  ],
  ['abort', /^what\(\): +(?<text>\S)/d],
  [
    'abort',
    /\bAssertion (?:[`'"].{1,300}['"`] failed|failed[:!])|\bCheck failed: |\b\w*ASSERT\w*(?:: |\(.{1,300}\) failed)/,
  ],
  ['abort', /(?:^F\d{4} [\d:.]+ +\d+|(?:^|: )F) \S+:\d+\] (?<text>\S)/d],
  [
    'abort',
    /\berror while loading shared libraries: |\bsymbol lookup error: |^Fatal Python error|^LLVM ERROR|^terminate called/,
  ],
  [
    'abort',
    /Segmentation fault|\bIllegal instruction|^Bus error|^Killed$|^Aborted\b|^Abort trap|\bSIG(?:SEGV|ABRT|ILL|BUS)\b/,
  ],
  [
    'abort',
    /\(core dumped\)|\bexit code -?(?:13[2-9]|10737\d{5})\b|^(?:free|malloc)\(\): |^double free|^Memory access fault/,
  ],
  [
    'build',
    /^\S{1,300}?(?:(?::\d+){1,2}|\(\d+(?:,\d+)?\))(?:: \d+:\d+| ?:| -)? (?<text>(?:fatal )?error(?: \w+\d)? ?: )/d,
  ],
  ['build', /(?:^(?:\S+ )?|`)(?<text>(?:[Ff]atal )?[Ee]rror(?:\[\w+\])? ?: |fatal *: )/d],
  [
    'build',
    /^[`"']?(?<text>(?:ERROR|FATAL(?: ERROR)?|E): (?!pip's dependency resolver)|npm (?:ERR!|error) |× |CMake Error\b)/d,
  ],
  ['build', /\bundefined reference to |^g?make(?:\[\d+\])?: \*\*\* |^ninja: build stopped/],
];

/** Every form above, and every level below, has one of these. */
const MAY_FAIL =
  /rror|RROR|ERR!|xception|[Ff]atal|FATAL|CRITICAL|fail|panic|[Ww]arn|WARN|ASSERT|Abort|fault|Illegal|Killed|SIG|dumped|exit code|terminate|what\(|Interrupt|StopIt|Violation|overflowed|undefined ref|stopped|\*\*\*|free|malloc|×|^E: |:\d+\]|^[a-z_][\w$.]*\.[A-Z]|Caused by/;

const SEVERITIES = { info: 'info', warning: 'warning', error: 'logged', fatal: 'fatal' } as const;

/** For titles and quoted lines, whose loggers' headers the text reader leaves in place. */
const LEVELS: readonly (readonly [Severity | 'info', RegExp])[] = [
  [
    'warning',
    /\b\w*Warning: |\bWARN(?:ING)?\b\]?:? *|^[`"']?[Ww]arning\b:? *|: warning: |(?:^|[\s`\]])W(?:\d{3,4} [\d:.]+(?: +\d+)?)? \S+:\d+\] /,
  ],
  [
    'logged',
    /(?:^|[\s[|])(?:ERROR|CRITICAL|FATAL)\b(?:\]|:(?=\S)| [-|\d[])[ :|-]*|^ERROR: (?=pip's)|(?:^|[\s`\]])E(?:\d{3,4} [\d:.]+(?: +\d+)?)? \S+:\d+\] /,
  ],
  ['info', /^[`"'[]?(?:INFO|DEBUG)\b|(?:^|[\s`\]])I(?:\d{3,4} [\d:.]+(?: +\d+)?)? \S+:\d+\] /],
];

/**
 * A logger's line may quote an exception that was caught, so its level decides how grave it is. Under a traceback an
 * exception is fatal all the same: servers log their last words line by line.
 */
export function headlineOf(line: Line, underTraceback: boolean): Headline | undefined {
  const head = line.text.slice(0, HEAD_LENGTH);
  const mayFail = MAY_FAIL.test(head);
  const form = mayFail ? formIn(head) : undefined;
  const level = line.level
    ? { severity: SEVERITIES[line.level], start: -1, end: 0 }
    : mayFail
      ? levelIn(head)
      : undefined;
  if (underTraceback && !form) {
    const exception = exceptionOfAnyName(line);
    if (exception) return exception;
  }

  const isLogged = level && (!form || level.start < form.start);
  if (form && (!isLogged || (underTraceback && form.kind === 'exception' && level.severity !== 'warning'))) {
    return { kind: form.kind, severity: 'fatal', text: line.text.slice(form.start) };
  }
  // A traceback that is logged line by line is one failure, and not one for each line of its source code.
  if (!level || level.severity === 'info' || (underTraceback && line.level)) return undefined;
  const kind = level.severity === 'fatal' ? 'abort' : 'log';
  return { kind, severity: level.severity, text: line.text.slice(form?.start ?? level.end) };
}

function formIn(head: string): { kind: FailureKind; start: number } | undefined {
  for (const [kind, form] of FORMS) {
    const match = form.exec(head);
    if (match) return { kind, start: match.indices?.groups?.text?.[0] ?? match.index };
  }
  return undefined;
}

function levelIn(head: string): { severity: Severity | 'info'; start: number; end: number } | undefined {
  const found = LEVELS.flatMap(([severity, level]) => {
    const match = level.exec(head);
    if (!match) return [];
    // The name of a warning's class is part of its message.
    return { severity, start: match.index, end: match.index + (/^\w*Warning/.test(match[0]) ? 0 : match[0].length) };
  });
  return found.sort((a, b) => a.start - b.start)[0];
}

const ANY_EXCEPTION = new RegExp(String.raw`^(?!self\.|.* = )(?:${MODULE}(?=\w+: )|(?=[A-Z][a-z]+[A-Z]\w*(?:: |$)))`);

/** A traceback ends with its exception, whatever that is called: `LedgerLocked: …`, `socket.timeout: …`. */
function exceptionOfAnyName({ text }: Line): Headline | undefined {
  const module = ANY_EXCEPTION.exec(text)?.[0];
  return module === undefined ? undefined : { kind: 'exception', severity: 'fatal', text: text.slice(module.length) };
}
