// Secret scanners know tokens by their shape, to find them without false alarms. In a pasted log most secrets have no
// shape, only a name or a place, and hiding too much costs little. So these rules are our own.
//
// Every repetition is bounded or can't fail, so the time is linear on any input. No rule removes a line break.

type Rule = readonly [pattern: RegExp, replacement: string];

const BY_SHAPE: readonly Rule[] = [
  [
    /\b(?:gh[pousr]_|github_pat_|gl(?:pat|dt|rt)-|hf_|npm_|pypi-|sk-|[rs]k_(?:live|test)_|gsk_|nvapi-|xai-|xox[abeprs]-|AIza|ya29\.|dckr_pat_|dop_v1_)[\w-]{20,}/g,
    '[token]',
  ],
  [/\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g, '[token]'],
  [/(?<![\w-])eyJ[\w-]{8,2000}\.[\w-]{8,4000}\.[\w-]+/g, '[token]'],
];

/** How the name of a secret ends. `max_tokens` and `tokenizer` name none. */
const NAME = String.raw`(?:token|secret|credentials?|pass(?:word|wd|phrase)|(?:api|access|account|app|auth|client|encryption|license|master|private|secret|signing|subscription)[_-]?key)`;
const QUOTED = String.raw`(?<=")[^"\r\n]{1,400}(?=")|(?<=')[^'\r\n]{1,400}(?=')`;
const ASSIGNED = String.raw`\\?["']?\]?[ \t]{0,40}(?:=>|[=:])[ \t]{0,40}\\?["']?`;

function after(name: string, value: string, flags = 'gi'): Rule {
  return [new RegExp(`(${name})(?:${value})`, flags), '$1[token]'];
}

const BY_NAME: readonly Rule[] = [
  after(`pass(?:word|wd|phrase)${ASSIGNED}`, String.raw`${QUOTED}|[^\s"']+`),
  after(`${NAME}${ASSIGNED}`, String.raw`[^\s"'&]{6,}`),
  after(String.raw`_(?:KEY|PASS|PWD|PAT|AUTH|DSN)["']?\]? ?= ?["']?`, String.raw`[^\s"']{4,}`, 'g'),
  // A flag's value follows a space, or is the next item of a list of arguments.
  after(
    String.raw`--[\w-]{0,40}(?:${NAME}|(?<=--)key)(?:=|[ \t]{1,40}|["'], ?)["']?`,
    String.raw`${QUOTED}|[^\s"'-][^\s"']{3,}`,
  ),
  after(
    String.raw`\b(?:curl|login)\b[^\n]{0,200}? (?:-p |(?:-u|--user) ["']?[^\s:]{1,100}:)`,
    String.raw`[^\s"']+`,
    'g',
  ),
  after(String.raw`\blogin `, String.raw`[\da-f]{32,}`),
  after(String.raw`\bAuthorization${ASSIGNED}(?:[A-Za-z][\w-]{1,20} )?`, String.raw`[^\s"']{6,}`),
  after(String.raw`\b(?:Bearer|Basic) `, String.raw`[\w.~+/=-]{16,}`, 'g'),
  after(String.raw`\bCookie${ASSIGNED}`, String.raw`[^\s"'=]{1,100}=[^\r\n"']+`),
  after(String.raw`\bsig(?:nature)?=`, String.raw`[\w%+/=.~-]{6,}`),
];

const IN_ADDRESSES: readonly Rule[] = [
  // A name may be an e-mail address, and a password may have a slash. A port before a path is neither.
  [/(:\/\/)(?:[^\s/:]{0,200}:(?!\d{1,5}\/)[^\s"']{1,200}|[^\s/]{1,400})@/g, '$1[token]@'],
  after('[?&](?:key|auth|code|pwd|pass|session(?:_?id)?)=', String.raw`[^\s"'&]{6,}`),
  // conda puts a token in the path. A forum's /t/ is followed by a topic and its number.
  after(String.raw`://[^\s/]{1,400}(?:/[\w-]{1,40}){0,3}/t/`, String.raw`(?![\w-]{1,200}/\d+(?![\w-]))[\w-]{5,}`),
  after(String.raw`hooks\.slack\.com/services/|/api/webhooks/`, String.raw`[\w/-]{20,}`),
];

const USER_NAMES: readonly Rule[] = [
  [/((?:[a-z]:|\/mnt\/[a-z])[\\/]{1,2}Users[\\/]{1,2})[^\\/"'\r\n]{1,64}(?=[\\/])/gi, '$1[user]'],
  [/([\\/](?:home\d?|homes|users?|scratch)[\\/]{1,2})[^\s\\/"':]+/gi, '$1[user]'],
  [/(^|[\s)])[\w.-]{1,32}@[\w.-]{1,64}(?=:[~/])/g, '$1[user]@[host]'],
];

const RULES = [...BY_SHAPE, ...IN_ADDRESSES, ...BY_NAME, ...USER_NAMES];

/** From its first line to its last. If that was cut off, the rows of the key are told from what follows by their look. */
const PRIVATE_KEY = /(?<=PRIVATE KEY(?: BLOCK)?-----)(?:(?!-----)[^]){1,10000}/g;
const KEY_ROW = /[\w+/]{16,}={0,2}|[\w+/]{1,15}={1,2}/g;

/** Removes credentials, and user names in paths and prompts, from text that we are about to repeat. */
export function redact(text: string): string {
  const withoutKeys = text.replace(PRIVATE_KEY, (key) => key.replace(KEY_ROW, '[token]'));
  return RULES.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), withoutKeys);
}
