// The first step that common reports get, by the kind of fault that it must not have.

import { expect, test } from 'vitest';
import { findingFor, nvidiaSmi } from './support/advice.js';

const missing = (file) => `ImportError: ${file}: cannot open shared object file: No such file or directory`;
const PTX = 'CUDA error: the provided PTX was compiled with an unsupported toolchain.';
const OLD_DRIVER = 'RuntimeError: The NVIDIA driver on your system is too old';
const NO_CODE = (sm) => `My GPU with CUDA capability sm_${sm} is not compatible with the current PyTorch installation.`;
const SKIPS = (file) =>
  `tensorflow prints:\nCould not load dynamic library '${file}'\nSkipping registering GPU devices...`;

function stepsFor(id, body) {
  return findingFor(id, body).workarounds.map(({ text, run = '' }) => `${text} ${run}`);
}

function expectFirst(id, body, expected) {
  expect(stepsFor(id, body)[0]).toContain(expected);
}

test.each([
  ['cuda/ptx-newer-than-driver', PTX, 'Update the NVIDIA driver'],
  ['cuda/ptx-newer-than-driver', `In a Slurm job on our cluster:\n${PTX}`, 'Install a build'],
  ['pytorch/driver-too-old', `${OLD_DRIVER}.`, 'Update the NVIDIA driver'],
  ['pytorch/driver-too-old', `${OLD_DRIVER} (found version 11070).`, '+cu118'],
  ['cuda/rocm-no-device', 'RuntimeError: No HIP GPUs are available', 'usermod'],
])('root leads only where no likely cure does without it: %s %#', expectFirst);

test.each([
  ['pytorch/gpu-not-detected', 'RuntimeError: Attempting to deserialize object on a CUDA device', 'map_location'],
  ['pytorch/no-wheel', 'ERROR: No matching distribution found for torch', 'Python 3.12'],
  ['tensorflow/contrib-removed', "ModuleNotFoundError: No module named 'tensorflow.contrib'", 'tensorflow==1.15'],
  ['jax/other-backends-probed', "Unable to initialize backend 'rocm': NOT_FOUND", 'Ignore'],
  ['python/illegal-instruction', 'python3 on my Jetson Nano:\nIllegal instruction (core dumped)', 'OPENBLAS_CORETYPE'],
])('the cure comes before a check or a search: %s', expectFirst);

test.each([
  ['cuda/library-not-found', missing('libcublas.so.9.0'), 'CUDA 9.0'],
  ['cuda/library-not-found', missing('libcudart.so.10.2'), 'CUDA 10.2'],
  ['cuda/library-not-found', missing('libcudnn.so.7'), 'cuDNN 7'],
  [
    'pytorch/dependency-out-of-range',
    'ImportError: tokenizers>=0.19,<0.20 is required for a normal functioning of this module, but found tokenizers==0.21.0.',
    '"tokenizers>=0.19,<0.20"',
  ],
  [
    'tensorflow/extension-out-of-step',
    'ImportError: This version of TensorFlow Probability requires TensorFlow version >= 2.18; Detected an installation of version 2.15.0.',
    'tensorflow-probability==0.23.*',
  ],
  [
    'tensorflow/keras-removed-api',
    "ImportError: cannot import name 'pad_sequences' from 'keras.preprocessing.sequence'",
    'keras.utils.pad_sequences',
  ],
])('it names the version that the message implies: %s %#', expectFirst);

test.each([
  ['pytorch/gpu-not-in-build', NO_CODE(86), 'torch==1.12.1+cu116'],
  ['pytorch/gpu-not-in-build', NO_CODE(120), 'torch==2.7.1+cu128'],
  ['pytorch/api-not-yet-added', "AttributeError: module 'torch' has no attribute 'float8_e4m3fn'", 'torch==2.1.2'],
  ['pytorch/cpu-build', 'AssertionError: Torch not compiled with CUDA enabled', 'If the project pins a release'],
  ['jax/cuda-build-not-installed', 'a CUDA-enabled jaxlib is not installed', 'pip install "jax[cuda12]"'],
  ['tensorflow/gpu-libraries-not-loaded', SKIPS('libcudart.so.10.1'), 'CUDA 10.1 and cuDNN 7.6'],
  ['tensorflow/gpu-libraries-not-loaded', SKIPS('cudnn64_8.dll'), 'CUDA 11.2 and cuDNN 8.1'],
  ['tensorflow/cudnn-failed-to-start', 'UnknownError: Failed to get convolution algorithm.', 'ALLOW_GROWTH'],
])("a post without versions isn't simply moved to the newest release: %s %#", expectFirst);

test.each([
  ['cuda/library-not-found', `torch 2.5.1+cu124\n${missing('libcudnn.so.8')}`, '--target'],
  ['cuda/library-not-found', `torch 2.2.2+cu121\n${missing('libcudnn.so.9')}`, '--target'],
  [
    'cuda/ctranslate2-libraries',
    'faster-whisper with torch 2.2.2+cu121\nUnable to load any of {libcudnn_ops.so.9.1.0, libcudnn_ops.so.9}',
    'ctranslate2==4.4.0',
  ],
])("no step replaces PyTorch's cuDNN with another major version: %s %#", (id, body, expected) => {
  expectFirst(id, body, expected);
  expect(stepsFor(id, body).join('\n')).not.toMatch(/pip install (?!--target).*nvidia-cudnn/);
});

test("a library path in a notebook isn't said to reach its cells", () => {
  expectFirst(
    'cuda/library-not-found',
    `This is on Colab.\n${missing('libcublas.so.12')}`,
    'only programs that you start with `!`',
  );
});

test.each([
  ['jax/api-not-in-release', "ImportError: cannot import name 'ShapedArray' from 'jax'", 'jax.core.ShapedArray'],
  ['pytorch/gpu-not-in-build', `torch 1.8.1+cu102\n${NO_CODE(86)}`, 'Keep your release'],
  ['cuda/library-not-found', `I have CUDA 12.1.\n${missing('libcudart.so.10.1')}`, 'for CUDA 12.1'],
  [
    'cuda/compiler-lacks-architecture',
    "On a GTX 1080:\nnvcc fatal : Unsupported gpu architecture 'compute_80'",
    'Take it out',
  ],
  [
    'python/no-matching-wheel',
    'ERROR: Could not find a version that satisfies the requirement triton (from versions: none)',
    'Linux',
  ],
])('the smallest change that cures comes first: %s', expectFirst);

test('with no driver in the post, a build that needs a recent one is not the first choice', () => {
  const error = 'AssertionError: Torch not compiled with CUDA enabled';
  expectFirst('pytorch/cpu-build', error, '+cu128');
  expectFirst('pytorch/cpu-build', `${nvidiaSmi('RTX 4090', '580.65', '13.0')}\n${error}`, '+cu130');
});

test('an old release says which Python it needs, and is not offered to Colab', () => {
  const error = "AttributeError: module 'jax' has no attribute 'tree_multimap'";
  expect(stepsFor('jax/api-not-in-release', error)[1]).toContain('It needs Python 3.10 or older.');
  expect(stepsFor('jax/api-not-in-release', `This is on Colab.\n${error}`).join()).not.toContain('pip install');
});

test('a JAX that has no CUDA extra to add is upgraded, even in a project that may pin it', () => {
  const post = 'After `uv sync` with Python 3.8.10 and jax 0.4.13:\na CUDA-enabled jaxlib is not installed';
  expectFirst('jax/cuda-build-not-installed', post, '--upgrade-package');
});

test('an old PyTorch on an old GPU stays, because the extension is at fault', () => {
  const post = 'torch 1.8.1 on a GTX 980\nRuntimeError: CUDA error: no kernel image is available';
  expectFirst('cuda/no-kernel-image', post, 'TORCH_CUDA_ARCH_LIST="5.2"');
  expect(stepsFor('cuda/no-kernel-image', post).join()).not.toContain('pip install');
  expect(stepsFor('cuda/no-kernel-image', post.replace('GTX 980', 'TITAN X')).join()).not.toContain('6.1');
});

test.each([
  [
    'jax/api-not-in-release',
    "This is on Colab.\nAttributeError: module 'jax' has no attribute 'tree'",
    'the extra `tpu`',
  ],
  [
    'pytorch/windows-dll',
    'Error loading "D:\\tool\\python-embed\\Lib\\site-packages\\torch\\lib\\fbgemm.dll"',
    'a Python of its own',
  ],
  [
    'pytorch/no-wheel',
    'torch 2.2.0+cu121 on an Apple M1\nERROR: No matching distribution found for torch==2.2.0+cu121',
    '`+cu` suffix',
  ],
])('an install says where it may not apply: %s', expectFirst);

test("JAX's own wrapper isn't named as the package that misuses JAX", () => {
  const frame = '  File "/venv/lib/python3.12/site-packages/jax/_src/linear_util.py", line 9, in call_wrapped';
  const post = `Traceback (most recent call last):\n${frame}\nTypeError: clip() got an unexpected keyword argument 'min'`;
  expect(stepsFor('jax/api-not-in-release', post).join()).not.toContain('release of `jax`');
});
