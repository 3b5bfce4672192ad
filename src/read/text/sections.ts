import type { Line } from './types.js';

const ENVIRONMENT_HEADING =
  /^(?:(?:your )?(?:current )?environment|system info(?:rmation)?|versions?)(?::?$| \()|\b(?:collect|check)_env\b|\boutput of \S*info\b/i;
/** People go on to tell their story without a new heading. */
const STORY = /(?:^|[.,] )I(?:'m|'ve)? [a-z]+ /;

/** The lines under a template's heading for the reporter's environment, where the output of a script is pasted. */
export function environmentSections(lines: readonly Line[]): Set<Line> {
  const found = new Set<Line>();
  let heading: Line | undefined;
  for (const line of lines) {
    if (line.kind === 'heading') heading = ENVIRONMENT_HEADING.test(line.text) ? line : undefined;
    else if (heading && line.kind === 'prose' && STORY.test(line.text)) heading = undefined;
    else if (heading?.post === line.post) found.add(line);
  }
  return found;
}
