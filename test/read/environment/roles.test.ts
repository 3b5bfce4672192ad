import { expect, it } from 'vitest';
import { versionsIn } from './read.js';

it.each([
  [
    'Loaded runtime CuDNN library: 8.0.5 but source was compiled with: 8.1.0.',
    'cudnn 8.0.5, cudnn 8.1.0 built-against',
  ],
  ['The wheel was built against CUDA 11.8, but I have CUDA 12.1', 'cuda 11.8 built-against, cuda 12.1'],
  ['I built it with CUDA 12.6', 'cuda 12.6'],

  [
    'flax 0.8.0 requires jax>=0.4.19, but you have jax 0.4.13 which is incompatible.',
    'jax 0.4.13, flax 0.8.0, jax 0.4.19 required',
  ],
  ['The project needs Python 3.10', 'python 3.10 required'],
  ['It is for Python 3.9+ and CUDA 12.1 or later', 'python 3.9 required, cuda 12.1 required'],
  ['Please upgrade to CUDA 12.6.3', 'cuda 12.6.3 required'],

  ['pip install jax==0.4.1 "jaxlib==0.4.1+cuda11.cudnn86"', 'jax 0.4.1 requested, jaxlib 0.4.1 requested'],
  ['pip install \\\n  jax==0.4.1', 'jax 0.4.1 requested'],
  ['I ran `pip install jax==0.4.1` with Python 3.9', 'jax 0.4.1 requested, python 3.9'],
  ['conda install pytorch=2.1.0 cudatoolkit=11.8', 'torch 2.1.0 requested, cuda 11.8 requested'],
  ['Another project fixed it by moving jax to 0.8.x', 'jax 0.8 requested'],
  ['Should I use CUDA 11.8 instead?', 'cuda 11.8 required'],

  ['It worked on jax 0.4.23 but fails with jax 0.4.24', 'jax 0.4.23 previously-working, jax 0.4.24'],
  ['It worked with jax 0.4.23 and jaxlib 0.4.22.', 'jax 0.4.23 previously-working, jaxlib 0.4.22 previously-working'],
  ['jax 0.4.23 works on the CPU only', 'jax 0.4.23'],
  ['jax 0.4.23 was fine', 'jax 0.4.23 previously-working'],
  ['I upgraded jax from 0.4.23 to 0.4.24', 'jax 0.4.23 previously-working, jax 0.4.24'],
  ['After upgrading from torch 2.0.1 to torch 2.1.0 it stops', 'torch 2.0.1 previously-working, torch 2.1.0'],
  ['Downgrading to jax 0.4.23 fixes it', 'jax 0.4.23 previously-working'],
  ["Downgrading to jax 0.4.23 didn't help", 'jax 0.4.23'],
  ["It doesn't work with jax 0.4.23", 'jax 0.4.23'],
  ['It no longer works with jax 0.4.23', 'jax 0.4.23'],
  [
    '| | works | fails |\n|---|---|---|\n| OS | a | b |\n| jax | 0.4.23 | 0.4.24 |',
    'jax 0.4.23 previously-working, jax 0.4.24',
  ],
  ['Package | Broken | Working\n--|--|--\njax | 0.4.24 | 0.4.23', 'jax 0.4.24, jax 0.4.23 previously-working'],
  ['works | fails\n--- | ---\njax 0.4.23 | jax 0.4.24', 'jax 0.4.23 previously-working, jax 0.4.24'],
  ['| jax | Result |\n|-|-|\n| 0.4.23 | ✅ |\n| 0.4.24 | not working |', 'jax 0.4.23 previously-working, jax 0.4.24'],
  ['This was fixed in jaxlib 0.4.28, but I see it with 0.4.38', 'jaxlib 0.4.38'],

  [
    'ERROR: Could not find a version that satisfies the requirement jaxlib==0.3.22 (from versions: 0.4.13, 0.4.14)',
    'jaxlib 0.3.22 requested, jaxlib 0.4.13 available, jaxlib 0.4.14 available',
  ],
  ['Using cached jax-0.2.25.tar.gz (786 kB)', 'jax 0.2.25 available'],

  [
    'Requirement already satisfied: jax in ./site (0.3.22)\nFound existing installation: jax 0.3.22\nSuccessfully installed jax-0.2.22',
    'jax 0.3.22 uninstalled, jax 0.2.22',
  ],
  ['Successfully uninstalled jax-0.3.22\nSuccessfully installed jax-0.3.22', 'jax 0.3.22 uninstalled, jax 0.3.22'],
  ['I uninstalled torch 2.0.1', 'torch 2.0.1 uninstalled'],
])('keeps roles apart in %j', (body, expected) => expect(versionsIn(body)).toBe(expected));
