// Reads the lines in order, and gathers each failure with its frames, the rest of its message and its chain.

import { RECORD_START } from '../text/line-kind.js';
import type { Line } from '../text/types.js';
import { frameAbove, frameBelow } from './frames.js';
import { HEAD_LENGTH, type Headline, headlineOf } from './headline.js';
import { isSourceCode } from './source-code.js';
import type { Failure, Frame } from './types.js';
import { isWrapper } from './wrappers.js';

const TRACEBACK = /Traceback \((?:most recent call last|innermost last)\)/;
/** Python prints the cause first and says so between the two; Java and Rust print it last. */
const CAUSE_WAS_ABOVE = /The above exception was the direct cause|During handling of the above exception/;
const CAUSE_FOLLOWS = /^(?:Caused by|\[cause\]):/;
/** Rust puts a panic's message on the line after its place, and many exceptions only announce theirs. */
const MESSAGE_FOLLOWS = /:$|\berror\(s\) found\.$/;

const MAX_FRAMES = 30;
const MAX_MESSAGE_LINES = 12;
/** A log can repeat a failure a million times. */
const MAX_FAILURES = 500;

export interface Traces {
  failures: Failure[];
  source: Set<Line>;
}

export function readTraces(lines: readonly Line[]): Traces {
  const reader = new TraceReader();
  for (const line of lines) reader.read(line);
  return reader;
}

export function failureAt(line: Line, headline: Headline, frames: Frame[] = []): Failure {
  const failure: Failure = { ...headline, line, lines: [line], frames, wrapper: isWrapper(headline.text), chain: [] };
  failure.chain.push(failure);
  return failure;
}

/** A compiler that finds its own bug says what it is, and then panics with no message. The backtrace is the bug's. */
function passesOn({ kind, wrapper }: Failure, last: Failure | undefined): boolean {
  return wrapper && kind !== 'exception' && last?.kind === 'panic' && !last.wrapper && last.frames.length === 0;
}

class TraceReader implements Traces {
  readonly failures: Failure[] = [];
  readonly source = new Set<Line>();
  /** The frames of a Python traceback whose exception is still to come. */
  #traceback: Frame[] | undefined;
  /** The failure that the next line may belong to. */
  #open: Failure | undefined;
  #lastFatal: Failure | undefined;
  /** How the next exception is related to the last. */
  #next: 'cause' | 'effect' | undefined;

  read(line: Line): void {
    const head = line.text.slice(0, HEAD_LENGTH);
    if (line.kind === 'heading' || line.post !== this.#open?.line.post) this.#open = undefined;
    if (line.kind === 'heading') this.#traceback = undefined;
    if (CAUSE_FOLLOWS.test(head)) this.#next = 'cause';
    if (CAUSE_WAS_ABOVE.test(head)) {
      this.#next = 'effect';
      this.#open = undefined;
      return;
    }
    if (line.kind !== 'title' && isSourceCode(head)) {
      this.source.add(line);
      return;
    }

    const startsTraceback = TRACEBACK.test(head);
    const frame = frameAbove(head);
    if (frame) (this.#traceback ??= []).push(frame);
    // A notebook names the exception above its frames too, with no message.
    const headline =
      startsTraceback && !frame && !/:\s.*Traceback/.test(head) ? undefined : this.#headline(line, frame);
    if (headline) this.#add(line, headline);
    if (startsTraceback && !(frame && headline)) this.#traceback = frame ? [frame] : [];
    if (headline) return;
    // "Exception in the request handler" only announces the traceback below it.
    if (startsTraceback && this.#open?.kind === 'build' && this.#open.lines.length === 1) this.#open.wrapper = true;
    if (frame || startsTraceback) this.#open = undefined;
    else this.#extend(line, head);
  }

  /** A traceback that lost its line breaks has its exception on the line of a frame. */
  #headline(line: Line, frame: Frame | undefined): Headline | undefined {
    const headline = headlineOf(line, !frame && (this.#traceback?.length ?? 0) > 0);
    return frame && headline?.kind !== 'exception' ? undefined : headline;
  }

  #add(line: Line, headline: Headline): void {
    const isException = headline.kind === 'exception';
    const frames = isException ? (this.#traceback ?? []).slice(-MAX_FRAMES).reverse() : [];
    const failure = failureAt(line, headline, frames);
    if (isException) {
      this.#traceback = undefined;
      this.#join(failure);
    }
    if (headline.severity === 'fatal' && !passesOn(failure, this.#lastFatal)) this.#lastFatal = failure;
    this.#open = line.kind === 'title' ? undefined : failure;
    if (this.failures.length < MAX_FAILURES) this.failures.push(failure);
  }

  #join(failure: Failure): void {
    const chain = this.#lastFatal?.chain;
    if (chain && this.#next && chain.length < MAX_FRAMES) {
      if (this.#next === 'cause') chain.unshift(failure);
      else chain.push(failure);
      failure.chain = chain;
    }
    this.#next = undefined;
  }

  /** Adds a frame or more of the message to the open failure, or closes it. */
  #extend(line: Line, head: string): void {
    const failure = this.#open;
    const frame = this.#lastFatal && line.post === this.#lastFatal.line.post ? frameBelow(head) : undefined;
    if (frame && this.#lastFatal && this.#lastFatal.frames.length < MAX_FRAMES) this.#lastFatal.frames.push(frame);
    if (!failure || frame) return;

    const isEmpty = failure.lines.length === 1 && MESSAGE_FOLLOWS.test(failure.text.slice(-20));
    const goesOn = isEmpty || (line.kind === 'output' && !RECORD_START.test(head) && line.header === undefined);
    if (!goesOn || failure.lines.length >= MAX_MESSAGE_LINES) {
      this.#open = undefined;
      return;
    }
    failure.lines.push(line);
    if (isEmpty) {
      failure.text += ` ${line.text}`;
      failure.wrapper = isWrapper(failure.text);
    }
  }
}
