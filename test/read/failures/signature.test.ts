import { describe, expect, it } from 'vitest';
import { signatureOf } from '../../../src/read/failures/signature.js';

describe('a signature', () => {
  it.each([
    ['OSError: cannot map /home/reporter/data/a.bin: too big', 'OSError: cannot map <path>: too big'],
    ['OSError: cannot map C:\\Users\\A Reporter\\a.bin.', 'OSError: cannot map <path>.'],
    ["OSError: cannot map '/mnt/my data/a.bin'", "OSError: cannot map '<path>'"],
    ['OSError: cannot map data/a.bin for read/write', 'OSError: cannot map <path> for read/write'],
    ['OSError: cannot fetch https://example.com/a?b=1 (404)', 'OSError: cannot fetch <path> (<n>)'],
    ['ValueError: <Pool object at 0x7f3a2c> is closed', 'ValueError: <Pool object at <address>> is closed'],
    ['ValueError: run 123e4567-e89b-12d3-a456-426614174000 at 9fceb02', 'ValueError: run <id> at <id>'],
    ['ValueError: needs v2.1.0+cu121, found 3', 'ValueError: needs <n>, found <n>'],
    ['ValueError: shapes (3, -1, 5) and (32x128) differ', 'ValueError: shapes (<n>) and (<n>) differ'],
    ['MemoryError: wanted 1.50 GiB on worker_12 after 30ms', 'MemoryError: wanted <n> on worker_<n> after <n>'],
    ["KeyError: 'layers.39.mlp.weight' in 2.1.dev3", "KeyError: 'layers.<n>.mlp.weight' in <n>"],
    ['TypeError: float32 is not int64', 'TypeError: float32 is not int64'],
    [`ValueError: refused ghp_${'a'.repeat(36)} today`, 'ValueError: refused <redacted> today'],
    ['PoolError:   no  room', 'PoolError: no room'],
  ])('of %s is %s', (line, signature) => {
    expect(signatureOf(line).signature).toBe(signature);
  });

  it('ends at the same word however long the values were', () => {
    const [short, long] = ['/a/b', `/a/${'b'.repeat(150)}`].map((path) =>
      signatureOf(`ValueError: ${path} ${'word '.repeat(200)}`),
    );
    expect(long!.signature).toBe(short!.signature);
    expect(short!.signature.length).toBeLessThan(200);
  });
});
