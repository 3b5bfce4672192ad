// What is kept of a post in order to compare it with others.

import { packageOf } from '../read/failures/frames.js';
import { type SignaturePart, signatureOf, type SignedError } from '../read/failures/signature.js';
import type { Failure, FailureKind, Frame } from '../read/failures/types.js';
import { isWrapper } from '../read/failures/wrappers.js';
import type { Report } from '../read/report.js';
import { keyWordsOf } from '../read/text/words.js';
import stock from './stock.json' with { type: 'json' };

/** A failure as a marker stores it. Later releases work out its `ErrorPrint` from this, in their own way. */
export interface StoredError {
  /** Redacted. */
  text: string;
  frames: string[];
}

export interface ErrorPrint extends StoredError {
  signature: string;
  /** The message's words in order and in lower case, without its values and without words that every error has. */
  words: string[];
  /** Those of them that stand in quotes or brackets, where a message names the reporter's own things. */
  quoted: string[];
  /** Unrelated bugs end with this same message, so only its frames tell which one this is. */
  generic: boolean;
  /** It only says that something else failed. */
  wrapper: boolean;
  /** The source file that the message names as its origin. */
  origin?: string;
  /** That file and its line, unless they are the language's own. It stands in for the innermost frame. */
  site?: string;
}

export interface Fingerprint extends ErrorPrint {
  kind: FailureKind;
  /** Not even its frames tell why it happened: time or memory ran out, or it calls the cause unknown. */
  vague: boolean;
  /** It is how a library refuses a bad argument, and any caller may pass one. */
  misuse: boolean;
  /** The first words of a panic, which say what went wrong. The rest is often the reporter's own types or data. */
  opening?: string;
  /** The file and line that a compiler's error is about. */
  place?: string;
  /** What the message says that its `words` leave out: the files that a tool names, or the end of a long message. */
  detail: string;
  /** The masked values. */
  values: string[];
  /** The words of the title, without those of the error, the project's name, and those that any title has. */
  title: string[];
  /** The functions, classes and products that the title names, besides those in the error. In lower case. */
  names: string[];
  /** `name version`, of what is installed. */
  versions: string[];
}

const STOCK_MESSAGE = new RegExp(stock.messages.join('|'), 'i');
const VAGUE_MESSAGE = new RegExp(stock.vague.join('|'), 'i');
const MISUSE = new RegExp(stock.misuse.join('|'));
/** The frames that every crash has: those that raise it and print it, and the language's own library. */
const STOCK_FRAME = new RegExp(stock.frames.join('|'), 'i');
const STOCK_SOURCE = new RegExp(stock.sources.join('|'));

const MAX_FRAMES = 5;
const OPENING_WORDS = 3;
const MAX_VERSIONS = 40;
const MAX_NAME_LENGTH = 120;
/** With fewer parts of words than this, a message could be anyone's. */
const MIN_TELLING_PARTS = 3;

export const WORD = /[\p{L}\p{N}_]+/gu;
const FILLERS = new Set(
  (
    'a an the and or not but is are was be been has have of to in on at for from with by as it this that you your ' +
    'error fatal failed panicked assertion'
  ).split(' '),
);
const COMMON_EXCEPTION = /^(?:runtime|value|type|key|index|attribute|assertion|os|io|import|name)?(?:error|exception)$/;
const QUOTED = /`[^`]*`|(?<!\w)'[^']*'(?!\w)|"[^"]*"|\([^)]*\)|\[[^\]]*\]|\{[^}]*\}/g;
/** What a compiler, a C library or an operating system adds to every crash, or to a crash on some systems only. */
const PLATFORM_DETAIL = /internal compiler error|, function \S+, file .*|\(core dumped\).*|^SIG[A-Z]+, /g;
const ORIGIN =
  /(\/)?((?:[\w-]+\/(?=(?:mod|lib|main)\.))?[\w-]+\.(?:(?:rs|go|cc?|cpp|cu)(?=:\d|, line)|h(?:pp)?\b))(?::(\d+))?/;
/** `load_model`, `CropAndResize`, `Qwen2`, or the end of `tf.nn.relu`. */
const NAME_IN_CODE = /(?<=[a-z]\.)[A-Za-z]\w+\b(?!\.\w)|\b[A-Za-z]\w*(?:_[A-Za-z]|[a-z][A-Z])\w*|\b[A-Za-z]{3,}\d\w*/g;
const MAX_TITLE_LENGTH = 300;
const ENDING_WORDS = 6;
/** Line 1 is where a compiler puts code that has no place of its own. Only the values tell such failures apart. */
const NO_LINE = '1';
const PLACE_IN_CODE = /^(?:--> )?(?:\S*[\\/])?([^\s\\/:(]+(?: macros>)?[:(]\d+)/;

/** Undefined for a post with no failure. `repository` is `owner/name`. */
export function fingerprintOf(
  { failures: { main }, lines, environment }: Report,
  repository = '',
): Fingerprint | undefined {
  if (!main) return undefined;
  const signed = signatureOf(main.text);
  const error = printOf(signed, framesOf(main.frames));
  const title = lines.find(({ kind }) => kind === 'title')?.text.slice(0, MAX_TITLE_LENGTH) ?? '';
  const common = new Set([...keyWordsOf(main.text), ...keyWordsOf(repository), ...stock.titles]);
  const known = `${signed.text} ${repository}`.toLowerCase();
  const installed = environment.versions.filter(({ role }) => role === 'installed');
  return {
    ...error,
    kind: main.kind,
    vague: VAGUE_MESSAGE.test(error.signature),
    misuse: MISUSE.test(error.signature),
    opening: main.kind === 'panic' ? openingOf(error) : undefined,
    place: placeOf(main),
    detail: detailOf(signed, main.kind),
    values: valuesIn(signed.parts),
    title: [...keyWordsOf(title)].filter((word) => !common.has(word)),
    names: (title.match(NAME_IN_CODE) ?? []).map((name) => name.toLowerCase()).filter((name) => !known.includes(name)),
    versions: [...new Set(installed.map(({ name, version }) => `${name} ${version}`))].slice(0, MAX_VERSIONS),
  };
}

export function errorPrintOf({ text, frames }: StoredError): ErrorPrint {
  return printOf(signatureOf(text), frames);
}

function printOf({ text, signature, parts }: SignedError, frames: string[]): ErrorPrint {
  const message = fixedText(parts).replace(PLATFORM_DETAIL, '');
  const words = wordsOf(message);
  const wrapper = isWrapper(text);
  const isStock = STOCK_MESSAGE.test(signature);
  const inLibrary = STOCK_SOURCE.test(text);
  // The checks in a language's own library fail for any caller.
  const isLibraryCheck = inLibrary && !isStock && /assertion/i.test(text);
  // A panic's whole message is in quotes.
  const inner = message.replace(/^(?:panicked|failed) at '/, '');
  const plain = new Set(wordsOf(inner.replace(QUOTED, ' ')));
  const [, folder, origin, line] = ORIGIN.exec(text.replaceAll('\\', '/')) ?? [];
  // A file with no folder is the reporter's own example.
  const isSite = folder && line && (!inLibrary || isLibraryCheck);
  return {
    text,
    frames,
    signature,
    words,
    quoted: words.filter((word) => !plain.has(word)),
    wrapper,
    generic: wrapper || isStock || isLibraryCheck || tellingParts(message) < MIN_TELLING_PARTS - (origin ? 1 : 0),
    origin,
    site: isSite ? [origin, line, ...(line === NO_LINE ? valuesIn(parts) : [])].join(':') : undefined,
  };
}

function openingOf({ generic, words, quoted }: ErrorPrint): string | undefined {
  const plain = words.filter((word) => !quoted.includes(word));
  return generic || plain.length < OPENING_WORDS ? undefined : plain.slice(0, OPENING_WORDS).join(' ');
}

function detailOf({ text, parts }: SignedError, kind: FailureKind): string {
  const isCut = parts.reduce((length, part) => length + part.text.length, 0) < text.length;
  if (isCut) return wordsOf(text).slice(-ENDING_WORDS).join(' ');
  const paths = kind === 'exception' ? [] : parts.filter(({ mask }) => mask === 'path');
  return paths.map((path) => path.text.split(/[\\/]/).at(-1)?.replace(/\P{L}/gu, '')).join(' ');
}

function valuesIn(parts: readonly SignaturePart[]): string[] {
  return parts.flatMap(({ mask, text }) => (mask === 'n' ? text : []));
}

function fixedText(parts: readonly SignaturePart[]): string {
  return parts.map(({ mask, text }) => (mask ? ' 0 ' : text)).join('');
}

function wordsOf(message: string): string[] {
  return (message.toLowerCase().match(WORD) ?? []).filter((word) => /\p{L}/u.test(word) && !FILLERS.has(word));
}

/** `clGetPlatformIDs` says as much as a short sentence. Chinese and Japanese have no spaces, and short words. */
function tellingParts(message: string): number {
  const telling = (message.match(WORD) ?? []).filter(
    (word) => !FILLERS.has(word.toLowerCase()) && !COMMON_EXCEPTION.test(word.toLowerCase()),
  );
  return telling.join(' ').match(/\p{Lu}?\p{Ll}{2,}|\p{Lu}{2,}|\p{Lo}{2}/gu)?.length ?? 0;
}

/** Compilers put the place before their message, or point at it on the next line. */
function placeOf({ kind, lines }: Failure): string | undefined {
  if (kind !== 'build') return undefined;
  return lines
    .slice(0, 2)
    .map(({ text }) => PLACE_IN_CODE.exec(text.slice(0, 400))?.[1])
    .find(Boolean);
}

/** If it failed in an installed package, the reporter's own callers are left out: no two reporters share those. */
function framesOf(all: readonly Frame[]): string[] {
  const frames = all.filter((frame) => !STOCK_FRAME.test(frame.function ?? ''));
  const names = (frames[0] && packageOf(frames[0]) ? frames.filter(packageOf) : frames).map(nameOf);
  return [...new Set(names)].slice(0, MAX_FRAMES);
}

/** Without the folders, line numbers and closure numbers, which differ between machines and builds. */
function nameOf({ file = '', function: name = '' }: Frame): string {
  const fileName = /[\w.-]*$/.exec(file.slice(-MAX_NAME_LENGTH))?.[0];
  const functionName = name.slice(0, MAX_NAME_LENGTH).replace(/::closure\..*/, '');
  return [fileName, functionName].filter(Boolean).join(' ');
}
