/** What launchers, log collectors and quoting put before each line. Each takes one space, so indentation survives. */

const PREFIXES = {
  quote: String.raw`>(?!=|>>(?: |$))`,
  rank: String.raw`\[(?:[Rr]ank ?|default)\d{1,5}\]:?|\[\d{1,5}(?:,\d{1,5})?\]<std(?:out|err)>:|\[\d{1,3}\]:?(?= |$)|\d{1,3}:(?= |$)`,
  process: String.raw`\((?:[^()]{0,80}[ (])?pid=\d{1,8}[^()]{0,60}\)|\(raylet[^()]{0,40}\)`,
  // A Markdown table may lack its outer bars, so a cell that holds a version is no log line.
  compose: String.raw`[a-z][\w-]{0,60}[-_]\d{1,3} {1,40}\||[a-z][\w-]{0,60} {1,40}\|(?! {0,40}[v\x60]?\d{1,4}\.\d)`,
  pytest: String.raw`E(?: {2}(?= )|(?= {2}| *$| [\w.]{1,80}Error\b))`,
  syslog: String.raw`[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:\d\d(?:\.\d{1,9})? \S{1,64} [^\s:]{1,64}:`,
  actions: String.raw`##\[(?:error|warning|debug)\]`,
  buildKit: String.raw`#\d{1,3} \d{1,5}\.\d{1,3}(?= |$)`,
  kubernetes: String.raw`\[pod/[^\]]{1,200}\]`,
};

const PREFIX = new RegExp(`^(?: {0,8}(?! )(?:${Object.values(PREFIXES).join('|')}) ?){1,12}`);
/** `gh run view --log` names the job and the step before the time. */
const JOB_AND_STEP = /^[^\t]{1,120}\t[^\t]{1,200}\t(?=\d{4}-\d\d-\d\dT)/;

/** The length of the prefixes that a line starts with. */
export function launcherLength(text: string): number {
  return (PREFIX.exec(text) ?? (text.includes('\t') ? JOB_AND_STEP.exec(text) : null))?.[0].length ?? 0;
}
