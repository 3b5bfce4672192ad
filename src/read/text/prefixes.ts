/** What launchers, log collectors and quoting put before each line. Each takes one space, so indentation survives. */

const TIME = String.raw`\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?`;
const DATE_AND_TIME = String.raw`\d{4}[-/]\d\d[-/]\d\d[T ]${TIME}`;

const PREFIXES = {
  quote: String.raw`>(?!=|>>(?: |$))`,
  rank: String.raw`\[(?:[Rr]ank ?|default)\d{1,5}\]:?|\[\d{1,5},\d{1,5}\]<std(?:out|err)>:|\[\d{1,3}\]:?(?= |$)|\d{1,3}:(?= |$)`,
  ray: String.raw`\((?:[^()]{0,80}[ (])?pid=\d{1,8}[^()]{0,60}\)|\(raylet[^()]{0,40}\)`,
  // A Markdown table may lack its outer bars, so a cell that holds a version is no log line.
  compose: String.raw`[a-z][\w-]{0,60}[-_]\d{1,3} {1,40}\||[a-z][\w-]{0,60} {1,40}\|(?! {0,40}[v\x60]?\d{1,4}\.\d)`,
  pytest: String.raw`E(?: {2}(?= )|(?= {2}| *$| [\w.]{1,80}Error\b))`,
  timestamp: String.raw`(?:${DATE_AND_TIME}|${TIME})(?= |$)|\[(?:${DATE_AND_TIME}|${TIME})\]`,
  syslog: String.raw`[A-Z][a-z]{2} [ \d]\d ${TIME} \S{1,64} [^\s:]{1,64}:`,
  actions: String.raw`##\[(?:error|warning|debug)\]`,
  buildKit: String.raw`#\d{1,3} \d{1,5}\.\d{1,3}(?= |$)`,
  kubernetes: String.raw`\[pod/[^\]]{1,200}\]`,
  frame: '│',
};

const PREFIX = new RegExp(`^(?: {0,8}(?:${Object.values(PREFIXES).join('|')}) ?){1,12}`);

/** The length of the prefixes that a line starts with. */
export function prefixLength(text: string): number {
  return PREFIX.exec(text)?.[0].length ?? 0;
}
