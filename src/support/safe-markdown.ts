// Code spans and fences that a reporter's text can't leave. Within them GitHub pings no one and links nothing.

function longestTicks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}

/** Also breaks up comment openers, so that nothing that searches a comment for our marker finds a forged one. */
export function defuse(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '').replaceAll('<!--', '<! --');
}

export function code(text: string): string {
  const line = defuse(text).replace(/\s+/g, ' ').trim();
  const ticks = '`'.repeat(longestTicks(line) + 1);
  return ticks.length > 1 || line === '' ? `${ticks} ${line} ${ticks}` : ticks + line + ticks;
}

export function fence(text: string, language = 'text'): string {
  const body = defuse(text);
  const ticks = '`'.repeat(Math.max(3, longestTicks(body) + 1));
  return `${ticks}${language}\n${body}\n${ticks}`;
}

/** The parts that have something to say, with a blank line between them. */
export function joinSections(parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}
