/** Finds the package of a version that has no name beside it. */
import type { Survey } from '../survey.js';
import type { VersionSubject } from './subject.js';

/** The last version that did have a name. */
export interface Named {
  subject: VersionSubject;
  match: RegExpExecArray;
}

const REACH = 160;
const RELEASE = /^(\d+)\.(\d+)\.\d/;

/** Nothing before the number could be the name of something else. */
const NO_NAME_BEFORE =
  /(?:^|[.,;(] ?|\b(?:and|but|while|whereas|on|in|with|since|from|to|using|use|have|running) )(?:the )?(?:latest )?(version:? |release )?\x60?(v?)$/i;
const NAME_AFTER = /^\x60? (?:version |release )?of /;
const USED_BEFORE = /\b(?:with|on|using|have|use) \x60?v?$/;
const VERDICT_BEFORE =
  /\b(?:work(?:s|ed|ing)?|fine|fail(?:s|ed)?|broken?|breaks|crash(?:es|ed)?|(?:up|down)grad(?:ed?|ing)) (?:on|in|with|since|from|to) \x60?v?$/i;
const VERDICT_AFTER =
  /^\x60? (?:still )?(?:work(?:s|ed)|fail(?:s|ed)|breaks|crash(?:es|ed)|hangs|does(?:n't| not)|(?:is|was) (?:fine|ok|broken))\b/i;

/**
 * A name is not repeated in "fixed in widget 0.4.28, but I see it with 0.4.38". And on a project's own tracker it is
 * left out altogether: "0.6.6 works and 0.7.2 fails".
 */
export function impliedSubject(
  survey: Survey,
  match: RegExpExecArray,
  last: Named | undefined,
): VersionSubject | undefined {
  const { own } = survey.packages;
  const [, major, minor] = (own !== undefined || last ? RELEASE.exec(match[0]) : null) ?? [];
  if (major === undefined) return undefined;
  const line = survey.all.lineAt(match.index);
  const before = survey.all.before(match.index, REACH);
  const unnamed = line.kind !== 'heading' && !line.level && NO_NAME_BEFORE.exec(before);
  const after = survey.all.after(match.index + match[0].length, REACH);
  if (!unnamed || NAME_AFTER.test(after)) return undefined;
  const hasVerdict = VERDICT_BEFORE.test(before) || VERDICT_AFTER.test(after);
  const start = match.index - (unnamed[2]?.length ?? 0);

  const earlier = last && match.index - last.match.index <= before.length ? RELEASE.exec(last.match[0]) : null;
  if (last && earlier?.[1] === major) {
    const goesOn = hasVerdict || (earlier[2] === minor && line.kind === 'prose' && USED_BEFORE.test(before));
    return goesOn ? { names: last.subject.names, start, link: '' } : undefined;
  }
  const isCalledVersion = line.kind !== 'output' && Boolean(unnamed[1] ?? unnamed[2]);
  return own !== undefined && (hasVerdict || isCalledVersion) ? { names: [own], start, link: '' } : undefined;
}
