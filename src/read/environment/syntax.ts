/** How names and versions are written, as parts for the readers' patterns. Every repeat is bounded. */

const STAGE = String.raw`(?:[.-]?(?:dev|rc|RC|post|alpha|beta)\.?\d{1,14}|[.-]?(?:dev|rc|alpha|beta)\b|[ab]\d{1,10})`;
const LOCAL = String.raw`(?:(?:\+|%2B)[A-Za-z\d]{1,40}(?:[.+][A-Za-z\d]{1,40}){0,6})`;

/** At least two numbers, then any stage and local suffix. */
export const VERSION = String.raw`\d{1,4}\.\d{1,4}(?:\.\d{1,8}){0,3}(?!\.?\d)${STAGE}{0,2}${LOCAL}?`;

export const PACKAGE = String.raw`[A-Za-z][\w.-]{0,80}`;
