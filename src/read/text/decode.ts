type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** How much of a file is looked at to tell its encoding. */
const SAMPLE_BYTES = 4096;
const MAX_CONTROL_SHARE = 0.1;
const ESCAPE = 0x1b;

/**
 * A file's text: UTF-8, or UTF-16 as PowerShell writes it, with or without a byte order mark. Undefined for binary.
 * A stray byte from a legacy code page becomes U+FFFD, since the rest of such a log is still worth reading.
 */
export function decodeText(bytes: Uint8Array): string | undefined {
  const encoding = detectEncoding(bytes);
  return encoding && new TextDecoder(encoding).decode(bytes);
}

/** Tells from a file's first bytes, which may end in the middle of a character. Undefined for binary. */
export function detectEncoding(head: Uint8Array): Encoding | undefined {
  const sample = head.subarray(0, SAMPLE_BYTES);
  const encoding = likeliestEncoding(sample);
  return isBinary(new TextDecoder(encoding).decode(sample, { stream: true })) ? undefined : encoding;
}

function likeliestEncoding(sample: Uint8Array): Encoding {
  if (sample[0] === 0xff && sample[1] === 0xfe) return 'utf-16le';
  if (sample[0] === 0xfe && sample[1] === 0xff) return 'utf-16be';
  // Without a mark, ASCII in UTF-16 shows as a zero in every other byte.
  const zeroShare = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length / (sample.length / 2);
  const [even, odd] = [zeroShare(0), zeroShare(1)];
  if (odd > 0.5 && even < 0.1) return 'utf-16le';
  return even > 0.5 && odd < 0.1 ? 'utf-16be' : 'utf-8';
}

function isBinary(sample: string): boolean {
  let controls = 0;
  let undecoded = 0;
  for (const character of sample) {
    const code = character.charCodeAt(0);
    if (code < 0x07 || (code > 0x0d && code < 0x20 && code !== ESCAPE)) controls++;
    else if (code === 0xfffd) undecoded++;
  }
  // Legacy text has undecodable bytes too, but no control characters beside them.
  const limit = sample.length * MAX_CONTROL_SHARE;
  return controls > limit || (controls > limit / 5 && undecoded > limit);
}
