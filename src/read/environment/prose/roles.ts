/** What the words around a version say about it. */
import type { Role } from '../types.js';

export interface Surroundings {
  /** The line up to the name. */
  before: string;
  /** Between the name and the version. */
  link: string;
  after: string;
}

const CLAUSE_BREAK = /[.!?;。](?: |$)|,? (?:but|however|whereas|while|although|though|yet|now) /gi;
const INSTALL_COMMAND =
  /\b(?:(?:pip[3x]?|conda|mamba|micromamba|apt(?:-get)?|brew|npm) (?:-\S+ ){0,3}(?:install|create|i)|(?:uv|poetry|pixi|yarn|pnpm) (?:add|init|venv))\b(?:(?![.,] |\x60|; | (?:and|but|with|on|gives?) ).)*$/;

/** Up to a few words that don't change a cue's meaning, or other versions in the same list. */
const THEN = String.raw`(?:[ :(\x60"']{1,4}(?:a|an|the|this|only|just|both|either|(?<!\d )to|of|version|and|or|[\w-]{1,30}[ =]{1,2}v?\d[\w.+]{0,30},?)){0,5}[ :(\x60"']{0,4}`;

/** Tests whether a text ends with one of these. It reads backwards from the end, so the text's length costs nothing. */
function cue(words: string): { test: (text: string) => boolean } {
  const pattern = new RegExp(String.raw`(?<=\b(?:${words})${THEN})`, 'iy');
  return {
    test(text) {
      pattern.lastIndex = text.length;
      return pattern.test(text);
    },
  };
}

const EXAMPLE = cue(String.raw`e\.g\.?,?|eg|for example,?|example|such as`);
const HISTORY = cue(
  String.raw`(?:removed|removal|deprecated|added|introduced|fixed|solved|resolved|dropped|changed|renamed|available|released) (?:in|since|from|with|as of)|as of|prior to|before|until|up to|starting (?:with|from|in)`,
);
const BUILT_AGAINST = cue(
  String.raw`(?:built|compiled|linked) (?:against|with|for|using)|(?:wheels?|builds?|binar(?:y|ies)) for`,
);
const REQUIRED = cue(
  String.raw`requir(?:es?|ed|ing|ements?)|needs?|needed|expects?|expected|depends on|at least|minimum|(?:supports?|supported)(?: for| by| on)?|asks for|recommend(?:s|ed)?|(?:please|must|should|need to|have to|try|consider) (?:\w+ )?(?:upgrad(?:e|ing)|updat(?:e|ing)|downgrad(?:e|ing)|use|install)|(?:should|must|needs? to|has to) be (?:bumped|raised|upgraded|updated|downgraded)|(?:older|newer|lower|higher) than`,
);
const REQUESTED = cue(
  String.raw`pin(?:s|ned|ning)?|(?:want|wanted|like|trying|how) to (?:install|get)|how do I (?:install|get)|asked for|by (?:moving|upgrading|updating|bumping)|(?:can't|cannot|unable to|fail(?:s|ed)? to) install`,
);
const UNINSTALLED = cue('uninstall(?:ed|ing)?|I removed');
const WORKED = cue(
  String.raw`(?<!(?:n't|not|never|longer|nor) (?:\w+ )?)(?:work(?:s|ed)|used to work|(?:was|is|runs?|ran) (?:fine|ok|okay|well))(?: (?:fine|well|correctly|perfectly|again|for me))? (?:on|with|in|under|using)|(?:works|worked|runs|ran) fine(?= \()|(?:upgrad|updat|mov|migrat|switch)(?:ed|ing|e) from|previously(?: used| had| on)?|last (?:working|good)`,
);
const DOWNGRADE = cue(
  String.raw`(?:downgrad(?:e|ed|ing)|revert(?:ed|ing)?|(?:going|went|roll(?:ed|ing)?) (?:back|down))`,
);
const FAILS_TO_INSTALL = /^[\x60"']? (?:won't|doesn't|does not|can't be|cannot be|fails to) install/i;
const HEARSAY =
  /\b(?:readme(?:\.md)?|docs?|documentation|notes|tutorial|table|history) (?:says?|states?|lists?|mentions?)\b/i;
const HELPED = /\b(?:works|worked|fix(?:es|ed)|solve[sd]|resolve[sd]|help(?:s|ed)|go(?:es)? away)\b/i;
const DID_NOT = /n't|\bnot\b|\bno\b|\bsame\b/i;
const WORKS_AFTER =
  /^[\x60"')]{0,2},? (?:(?:it|this|that|which|everything|all|still) ){0,2}(?:work(?:s|ed)\b(?! (?:only|but)|(?: fine)? (?:on|with) (?:the |my )?[cg]pu)|(?:was|is|runs|ran) (?:still )?(?:fine|ok|right|good)\b|is the last|(?:has|had) no (?:such )?(?:problem|issue)|[^.,;]{0,50} without (?:any )?(?:trouble|problem|issue|error))/i;
const BOUND_AFTER =
  /^(?:\+(?!\w)|(?:\.x)?[\x60"']? (?:or|and) (?:later|newer|above|higher|greater|up\b|lower|older|earlier|below|less)|[\x60"']? is (?:required|needed))/i;

/** Undefined for a version that is only talked about: a template's example, or the release that changed something. */
export function roleOf({ before, link, after }: Surroundings): Role | undefined {
  if (/[<>~^!]/.test(link) && !/[-=]>/.test(link)) return 'required';
  if (INSTALL_COMMAND.test(before)) return 'requested';
  if (EXAMPLE.test(before)) return undefined;
  const clause = before.split(CLAUSE_BREAK).at(-1) ?? '';
  if (HISTORY.test(clause) || HEARSAY.test(clause)) return undefined;
  if (BUILT_AGAINST.test(clause) && !/\bI(?:'ve| have)? (?:built|compiled)/.test(clause)) return 'built-against';
  if (REQUIRED.test(clause) || BOUND_AFTER.test(after)) return 'required';
  if (REQUESTED.test(clause) || FAILS_TO_INSTALL.test(after)) return 'requested';
  if (UNINSTALLED.test(clause)) return 'uninstalled';
  if (WORKED.test(clause) || WORKS_AFTER.test(after) || /\bfrom\b/.test(link)) return 'previously-working';
  const outcome = after.split(CLAUSE_BREAK)[0] ?? '';
  return DOWNGRADE.test(clause) && HELPED.test(outcome) && !DID_NOT.test(outcome) ? 'previously-working' : 'installed';
}
