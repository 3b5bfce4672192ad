// Names the installed package whose code failed, from the traceback.

import type { Match } from '../match/scan.js';
import type { Failure, Failures, Frame } from '../read/failures/types.js';

export const FAILING_PACKAGE = 'failing-package';

const PACKAGE = /(?:site|dist)-packages[\\/]+(?:google[\\/]+)?([A-Za-z]\w{0,40})(?=[\\/]|\.py$)/;
const BINARY = /(?:site|dist)-packages[\\/]+([A-Za-z]\w{0,40})[\\/]\S{0,200}\.(?:so|pyd|dll|dylib)\b/;
/** The import machinery, the standard library, Cython's sources, torch's loader of extensions and JAX's wrappers only pass an error on. */
const PASSES_ON =
  /^<frozen |[\\/](?:python[\d.]+|Lib)[\\/](?!(?:site|dist)-packages)|\.pyx$|\btorch[\\/]_ops\.py$|\bjax[\\/]_src[\\/](?:linear|traceback)_util\.py$/;

/** Undefined if it is the reporter's own code, or the traceback doesn't show. */
export function failingPackage(match: Match | undefined, { all, main }: Failures): string | undefined {
  const shown = all.filter(({ lines }) => lines.some((line) => match?.lines.includes(line)));
  const failure = shown.find(({ frames }) => frames.length > 0) ?? shown[0] ?? main;
  return failure && (BINARY.exec(failure.text)?.[1] ?? callerIn(failure));
}

/** A library that reports a misuse of itself is named in the message, and the fault lies with its caller. */
function callerIn({ frames, lines }: Failure): string | undefined {
  const tokens = lines.flatMap(({ text }) => text.split(' '));
  const message = tokens.filter((token) => !/[\\/]/.test(token)).join(' ');
  const words = new Set(message.toLowerCase().match(/[a-z_]\w*/g));
  const isCalled = (frame: Frame): boolean => words.has(packageOf(frame)?.toLowerCase() ?? '');
  const culprit = frames.find(
    (frame) => frame.file && !PASSES_ON.test(frame.file) && (!isCalled(frame) || frame.function === '<module>'),
  );
  return culprit && !isCalled(culprit) ? packageOf(culprit) : undefined;
}

function packageOf({ file = '' }: Frame): string | undefined {
  return PACKAGE.exec(file)?.[1];
}
