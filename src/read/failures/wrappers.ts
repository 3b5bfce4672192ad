// Failures that only pass on the news of another. Two reports that share one have nothing in common.

const WRAPPERS = [
  // It points elsewhere.
  /\b(?:see|check|look (?:up|at)|scroll up)\b.{0,40}\b(?:above|below|trace ?back|stack ?trace|root cause|logs?|console|output|actual cause)\b/i,
  /\b(?:following|previous|above) (?:errors?|exceptions?|(?:yanked )?versions)\b|\baborting due to\b|Traceback \(most recent/i,
  // It only announces the traceback that follows.
  /\bin (?:user|converted) code:|\bException (?:in \w+ (?:application|callback|thread)|ignored in)\b/,
  // A child process or a step of a build ended badly.
  /\b(?:non-zero|exit(?:ed)?(?: with)?|return) (?:exit )?(?:code|status)\b|\bexited unexpectedly|\bsubprocess-exited/i,
  /(?:\b(?:process|loop|task|server|actor|child|subprocess)|worker|engine)(?:\w*| \S+) (?:\w+ ){0,2}(?:died|dead|terminated|failed|stopped|errored|finished unexpectedly)\b/i,
  /\b(?:could not|failed(?: to)?) (?:compile|build|building)\b|\bbuild (?:failed|stopped|did not complete)|\bdid not (?:run|complete) successfully|\bfailed to solve\b|-generation-failed|^g?make(?:\[\d+\])?: \*\*\*/i,
  /\b(?:compilation|linking) of rule\b|\bBUILD(?:\.bazel)?:\d+:\d+: (?:Compiling|Linking|Executing genrule)\b/i,
  /\breturned an error code\b|\bsubprocess (?:\w+ )?was killed\b|\ban error occurred during the fetch\b/i,
  /^(?:\w*(?:Cancelled|ChildFailed|BrokenPipe|BrokenProcess)\w*|KeyboardInterrupt|SystemExit|ExceptionGroup|terminate called|Aborted|Abort trap)\b|^\(core dumped\)/,
  // A panic whose message was printed before it, and a compiler's standard words for its own crash.
  /'(?:Box<(?:dyn )?Any>|~Any|explicit (?:failure|panic))'|\bunexpected (?:failure|panic)\b/,
];

/** The end of a long message is advice, which often says where to look for more. */
const HEAD_LENGTH = 160;

export function isWrapper(text: string): boolean {
  // A remark after an exception's name is part of how that library prints it.
  const head = text.slice(0, HEAD_LENGTH).replace(/^\w+ \([a-z ]+\):/, '');
  return WRAPPERS.some((wrapper) => wrapper.test(head));
}
