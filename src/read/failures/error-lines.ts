import type { Line } from '../text/types.js';

/** Only a line's start tells what it is, and a bound keeps the test cheap on a line of megabytes. */
const HEAD_LENGTH = 400;
const MIN_LENGTH = 'xError'.length;

const EXCEPTION =
  /(?:[A-Za-z](?:Error|Exception)|\bException|\bStopIteration|\bKeyboardInterrupt)(?: \[\w+\])?:(?: |$)/;
const BARE_EXCEPTION = /^[\w.]*[a-z](?:Error|Exception)$/;
const FATAL =
  /^[`"']?(?:(?:ERROR|[Ee]rror|FATAL|[Ff]atal(?: error)?|panic)(?:\[\w+\])? ?: |npm (?:ERR!|error) )|^\S+ (?:fatal {0,3}|(?:fatal )?error): |Segmentation fault|\(core dumped\)|^Illegal instruction|^Fatal Python error|^terminate called|^LLVM ERROR|(?:^F\d{4} [\d:.]+ +\d+|: F) \S+:\d+\]/;

/** A line that logs or warns may quote an exception that was caught, and source code only names one. */
const NOT_THROWN =
  /Warning: |\bWARN(?:ING)?\b|^[`"']?(?:[Ww]arning|INFO|DEBUG)\b|^ERROR:(?:\S| pip's dependency resolver)|(?:^|[\s`\]])[IWE](?:\d{3,4} [\d:.]+(?: +\d+)?)? \S+:\d+\]|^(?:-*> )?(?:\d+ +)?(?:raise|except|class) /;

const TRACEBACK = 'Traceback (most recent call last)';

/** The lines that show a failure. A traceback that was cut before its exception counts, by its header. */
export function failuresIn(lines: readonly Line[]): Line[] {
  const errors: Line[] = [];
  let unfinished: Line | undefined;
  for (const line of lines) {
    if (isErrorLine(line)) {
      errors.push(line);
      unfinished = undefined;
    } else if (line.text.startsWith(TRACEBACK)) unfinished = line;
  }
  return unfinished ? [...errors, unfinished] : errors;
}

/** Whether a line shows a thrown exception or a fatal error. Warnings, log lines and a bare "Traceback" don't. */
export function isErrorLine(line: Line): boolean {
  if (line.text.length < MIN_LENGTH) return false;
  const head = line.text.slice(0, HEAD_LENGTH);
  const error = EXCEPTION.exec(head) ?? FATAL.exec(head) ?? BARE_EXCEPTION.exec(head);
  if (!error) return false;
  const excuse = NOT_THROWN.exec(head);
  return !excuse || excuse.index > error.index;
}
