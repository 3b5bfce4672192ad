// Reads one line of a stack trace.

import type { Frame } from './types.js';

/** Python prints its frames above the exception, outermost first. */
const ABOVE = [
  /\bFile "?(?<file>[^",]{1,300})"?, line \d+(?:, in (?<name>[\w<>.]+))?/,
  // IPython, old and new, then Rich and pytest.
  /^(?<file>\S.{0,300}?\.pyx?|<ipython-input[\w-]+>) in (?<name>[\w<>.]+)(?:\(|$)/,
  /^File (?<file>\S.{0,300}?):\d+(?:, in (?<name>[\w<>.]+)|$)/,
  /^(?<file>Cell In ?\[\d*\]), line \d/,
  /^(?<file>\S{1,300}\.py):\d+:? in (?<name>[\w<>.]+)/,
];

/** The others print theirs below the message, innermost first. */
const BELOW = [
  // JavaScript, Java and .NET; then Firefox and Safari.
  /^at (?:async |new )?(?<name>[\w$.<>/[\]]+)(?: \[as \w+\])? ?\((?<file>[^)]{0,300}?)(?::\d+){0,2}\)/,
  /^at (?:async )?(?:(?<file>\S{1,300}?)(?::\d+){1,2}|(?<name>[\w$.]+))$/,
  /^(?<name>[\w$./<]+)@(?<file>\S{1,300}?):\d+:\d+$/,
  // Rust, gdb, and the C++ logging libraries.
  /^(?:\d{1,3}: +)?0x[\da-f]+ - (?<name>\S(?:\S|(?<=,) ){0,300})/,
  /^(?:\d{1,3}: +)?(?<name><?\w+(?:::[\w<>{} ]{1,60}){1,12})$/,
  /^#\d{1,3} +(?:0x[\da-f]+ in )?(?<name>[A-Za-z_][\w:<>~.]*) ?\(/,
  /^(?:frame #\d{1,3}:|@ +0x[\da-f]+) +(?<name>[A-Za-z_<][\w:<>~.]*)/,
  // Go gives the function and its file on two lines.
  /^(?<name>[\w./-]{1,200}\.(?:\(\*?\w+\)\.)?\w+)\((?:\{?0x|\.\.\.\)).*$/,
  /^(?<file>\S{1,300}\.go):\d+(?: \+0x|$)/,
];

/** Every form above has one of these, so this quick test rules out most lines. */
const MAY_BE_ABOVE = /File |\.pyx?\b|^Cell In|^<ipython/;
const MAY_BE_BELOW = /^(?:at |#\d|frame #|@ )|0x|::|:\d+$|\(\.\.\.\)/;

export function frameAbove(text: string): Frame | undefined {
  return MAY_BE_ABOVE.test(text) ? frameIn(text, ABOVE) : undefined;
}

export function frameBelow(text: string): Frame | undefined {
  return MAY_BE_BELOW.test(text) ? frameIn(text, BELOW) : undefined;
}

function frameIn(text: string, forms: readonly RegExp[]): Frame | undefined {
  for (const form of forms) {
    const parts = form.exec(text)?.groups;
    // Rust ends a function's name with a hash that differs between builds.
    if (parts) return { file: parts.file, function: parts.name?.replace(/::h[\da-f]{16}.*/, '') };
  }
  return undefined;
}

/** The installed package that a frame is in, as its folder is named. */
export function packageOf({ file = '' }: Frame): string | undefined {
  const folders = [...file.matchAll(/(?:(?:site|dist)-packages|node_modules)[\\/]+((?:@[\w.-]+\/)?[\w-]+)/g)];
  return folders.at(-1)?.[1];
}
