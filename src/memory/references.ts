// How people name another issue of the same repository. `repository` is `owner/name`.

const REFERENCE = String.raw`(?:(?:https?://[^\s/]+/)?(?<repository>[\w.-]{1,100}/[\w.-]{1,100})(?:#|/issues/)|#|GH-|issue )(?<number>\d{1,9})\b`;

/** A numbered frame of a backtrace, `#3 0x7f…` or `#3 main () at…`, cites nothing. */
const CITATION = new RegExp(
  String.raw`(?<![\w&/.-]|frame )${REFERENCE}(?! +0x|\s+[\w:]+ ?\(.{0,200}\) (?:at|from) )`,
  'gi',
);
const DUPLICATE = new RegExp(String.raw`\b(?:duplicate|dupe?) of:? +(?:issue +)?\[?${REFERENCE}(?! ?\?)`, 'i');
const DOUBT = /\b(?:not|maybe|perhaps|possibl[ey]|might|may|could|if|whether|is (?:this|it))\b|n't\b/i;

export function citedIn(text: string, repository: string | undefined): Set<number> {
  return new Set([...text.matchAll(CITATION)].flatMap((match) => numberIn(match, repository) ?? []));
}

/** The issue of which a comment says, in its own words and without doubt, that this one is a duplicate. */
export function duplicateNamedIn(comment: string, repository: string | undefined): number | undefined {
  const spoken = comment.replace(/^ *>.*/gm, '');
  const match = DUPLICATE.exec(spoken);
  if (!match) return undefined;
  const before =
    spoken
      .slice(Math.max(0, match.index - 40), match.index)
      .split(/[.,;!\n]/)
      .at(-1) ?? '';
  return DOUBT.test(before) ? undefined : numberIn(match, repository);
}

function numberIn({ groups }: RegExpMatchArray, repository: string | undefined): number | undefined {
  const named = groups?.repository?.toLowerCase();
  return named === undefined || named === repository?.toLowerCase() ? Number(groups?.number) : undefined;
}
