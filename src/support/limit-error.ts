/** Input is past a stated limit. The message names the limit, and trying again won't help. */
export class LimitError extends RangeError {}
