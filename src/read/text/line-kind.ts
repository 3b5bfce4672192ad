/** Tells a person's words from a program's by what a line says. Fences, prefixes and neighbours play no part. */
import type { Wording } from './wording.js';

const HEAD_LENGTH = 240;

const RECORD_STARTS = {
  traceback: String.raw`Traceback\b|File ["~/<A-Z.]|Cell In|During handling of|The above exception|-{1,6}> ?\d|at \S+ \(`,
  exception: String.raw`(?:[a-z_][\w.]{0,120}\.)?(?:[A-Z_]\w{0,60})?(?:Error|Exception|Warning)(?::|$| {2})`,
  level: String.raw`(?:ERROR|WARN(?:ING)?|INFO|DEBUG|FATAL|CRITICAL)\b|(?:error|warning|fatal|note|hint) ?:`,
  time: String.raw`\[?(?:[IWEF]\d{3,4} \d|[IWEF] (?:\d\d:|\S{1,200}:\d+\])|\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d)`,
  prompt: String.raw`[$%❯➜] |>>>|(?:In |Out)\[\d|\([\w.-]{1,40}\) (?:[\w.-]{1,40}@|PS |[A-Z]:|[$[~])|[\w.-]{1,40}@[\w.-]{1,60}:|PS [A-Z]:`,
  installer: String.raw`Collecting |Downloading |Using cached |Requirement already |Successfully |Installing collected |Looking in |Attempting uninstall|Found existing |Uninstalling |\[(?:pip3?|conda)\] `,
};

/** How a program starts a line. A line that starts like this is neither a sentence nor the rest of a wrapped line. */
export const RECORD_START = new RegExp(`^[\`"'[]?(?:${Object.values(RECORD_STARTS).join('|')})`);

/** What a person says and a program doesn't. */
export const PERSONAL =
  /(?<![\w/.:-])(?<!: )(?:[Ii](?:'m|'ve|'d| [a-z]{2,}(?=[ :,]|$))|[Mm]y |me\b|[Oo]ur |[Tt]hank|[Aa]ny(?:one|body| ideas?| help)|[Hh](?:i|ello)\b(?![\w-]))|[\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af]|[а-я]{3}/;

const CODE_START =
  /^[`"']?(?:import [\w.]+(?:$|[,;]| as )|from [\w.]+ import |(?:def|class) \w+[(:]|(?:return|raise|assert|export|unset|sudo|cd|git|source) |(?:if|elif|while|except) .*:$|for \w+(?:, \w+)* in .*:$|with \S+\(|[a-z_][\w.]{0,60}\(f?["']|\d+ (?:from|import) |!?(?:pip3?|conda|mamba|uv|poetry|npm|docker|apt(?:-get)?) (?:install|create|list|run|add|pip|activate)\b(?!.* the )|python[\d.]* (?:-|\S+\.py)|[\w.[\], ]{1,60} [-+*]?= |\d+ {2}|[|{}]|[~.]{0,2}\/\S|[A-Za-z]:\\|\S+:\d+[:\]]|[a-z]\w*\.[\w.]+: )/;

/** How any program may start a message that reads like a sentence. The catalogue has those of particular programs. */
const MESSAGE_START =
  /^[`"']?(?:Could not (?:load|find|create|open)|Unable to (?:initialize|load|register)|Failed to |Found (?:no )?\S+ (?:version|driver)|To (?:enable the|(?:silence|suppress|disable|remove|turn off) this (?:warning|message),)|Falling back to|Please (?:report this|update|upgrade|reinstall|check|make sure|use|install|see) |See https?:|Set [A-Z_]{5}|Copyright |Type ["']|If you (?:want|are|would)|Outdated \S+ installation|No matching distribution|Building wheels? |module '|Process finished|Python \d\S* [(|])/;

/** What issue templates ask, when they ask it without a heading. */
const TEMPLATE_START =
  /^(?:[-*] )?(?:A clear and concise|Please (?:make sure that this|provide|describe|fill|include|go to|copy|paste|complete)|Steps to reproduce|Describe the|Provide (?:a|the) |Include any|Add any other|If applicable)/;

const BULLET = /^[-*] /;
const OPENING_QUOTE = /^[`"']/;
const TABLE_ROW = /\S {3,}\S.* {3}|^\S+ {2,}\d|: {3}|\|$/;
/** Status codes, chained causes, tags and times. */
const LOG_MARK =
  /\b[A-Z_]{8,}: |\w(?:Error|Trace): \w+(?:Error|Trace):|^\S+ (?:fatal|error) *: |^\[[^\]]*\]\[|\d\d:\d\d:\d\d|\.\.\. (?:done|error)$|^[×╰]/;
const QUOTED_CODE = /`[^`]*`/g;
const TOKEN = /\S{2,}/g;
const WORD = /(?<!\S)[("']?[A-Za-zÀ-ž][A-Za-zÀ-ž'-]+[)"']?[.,:;!?]*(?!\S)/g;
const LABEL =
  /^(?:[-*] )?[\w ()/.-]{1,40}: +(?:\d|True|False|N\/A|None|Could not collect|(?:[Yy]es|[Nn]o)$)|^[\w ]{1,30} (?:version|platform): /;
/** A line without any word, such as a row of a printed array, is output without further tests. */
const ANY_WORD = /[A-Za-z][A-Za-z'-]|[^ -~]/;
const MIN_WORD_SHARE = 0.5;

export function kindOf(text: string, { outputStarts, templateStarts }: Wording): 'heading' | 'prose' | 'output' {
  const head = text.slice(0, HEAD_LENGTH);
  if (!ANY_WORD.test(head) || RECORD_START.test(head) || CODE_START.test(head)) return 'output';
  if (TEMPLATE_START.test(head) || templateStarts.at(head, BULLET.test(head) ? 2 : 0)) return 'heading';
  if (PERSONAL.test(head)) return 'prose';
  if (MESSAGE_START.test(head) || outputStarts.at(head, OPENING_QUOTE.test(head) ? 1 : 0)) return 'output';
  if (TABLE_ROW.test(head) || LOG_MARK.test(head) || LABEL.test(head)) return 'output';
  return isMostlyWords(head) ? 'prose' : 'output';
}

function isMostlyWords(text: string): boolean {
  const unquoted = text.includes('`') ? text.replace(QUOTED_CODE, '') : text;
  const words = count(WORD, unquoted);
  return words > 0 && words > count(TOKEN, unquoted) * MIN_WORD_SHARE;
}

function count(pattern: RegExp, text: string): number {
  let matches = 0;
  while (pattern.test(text)) matches++;
  return matches;
}
