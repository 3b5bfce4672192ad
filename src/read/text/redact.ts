// Every repetition below is bounded or follows a literal prefix, so the time is linear on any input.
const RULES: readonly (readonly [RegExp, string])[] = [
  [/\b(?:gh[pousr]_|github_pat_|glpat-|hf_|npm_|pypi-|sk-|xox[abprs]-|AIza)[\w-]{20,}/g, '[token]'],
  [/\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g, '[token]'],
  [/\beyJ[\w-]{8,2000}\.[\w-]{8,4000}\.[\w-]+/g, '[token]'],
  [/\b(Bearer|Basic) [\w.~+/=-]{16,}/g, '$1 [token]'],
  [/((?:token|secret|password|passwd|(?:api|access)[_-]?key)["']?\s?[=:]\s?["']?)[^\s"'&]{6,}/gi, '$1[token]'],
  [/(:\/\/)[^\s/@]{1,400}@/g, '$1[token]@'],
  [/((?:[a-z]:|\/mnt\/[a-z])[\\/]{1,2}Users[\\/]{1,2})[^\\/"'\n]{1,64}(?=[\\/])/gi, '$1[user]'],
  [/([\\/](?:home\d?|homes|users?|scratch)[\\/]{1,2})[^\s\\/"':]+/gi, '$1[user]'],
  [/(^|[\s)])[\w.-]{1,32}@[\w.-]{1,64}(?=:[~/])/g, '$1[user]@[host]'],
];

/** Removes credentials, and user names in paths and prompts, from text that we are about to repeat. */
export function redact(text: string): string {
  return RULES.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), text);
}
