import { describe, expect, it } from 'vitest';
import { environmentOf, versionsIn } from './read.js';

function reads(format, cases) {
  describe(format, () => {
    it.each(cases)('%j', (body, expected) => expect(versionsIn(body)).toBe(expected));
  });
}

reads('nvidia-smi', [
  ['| NVIDIA-SMI 590.57    Driver Version: 591.86    CUDA Version: 13.1   |', 'nvidia-driver 591.86, driver-cuda 13.1'],
  [
    '+---+ | NVIDIA-SMI 550.78 Driver Version: 550.78 CUDA Version: 12.4 | |---+',
    'nvidia-driver 550.78, driver-cuda 12.4',
  ],
  ['| NVIDIA-SMI 535.104.05   Driver Ver', 'nvidia-driver 535.104.05'],
  ['104.05   CUDA Version: 12.2     |', 'driver-cuda 12.2'],
  ['Driver Version    : 550.54.15\nCUDA Version      : 12.4', 'nvidia-driver 550.54.15, driver-cuda 12.4'],
  ['NVIDIA-SMI 550.78      Driver Version: 550.\n78      CUDA Version: 12.4', 'nvidia-driver 550.78, driver-cuda 12.4'],
  ['nvidia-smi：CUDA Version: 12.4，', 'driver-cuda 12.4'],
  ['nvidia-smi shows CUDA 12.2 and nvcc says 11.8', 'driver-cuda 12.2, nvcc 11.8'],
  ['$ nvidia-smi\nCUDA Version: 12.2', 'driver-cuda 12.2'],
  ['Driver 535.54, CUDA Version: 12.2', 'nvidia-driver 535.54, driver-cuda 12.2'],
  ['CUDA 12.2 (from nvidia-smi)', 'driver-cuda 12.2'],
  ['name, driver_version\nNVIDIA A10G, 535.104.12', 'nvidia-driver 535.104.12'],
]);

reads('the toolkit', [
  ['Cuda compilation tools, release 12.2, V12.2.140\nBuild cuda_12.2.r12.2/compiler.33191640_0', 'nvcc 12.2.140'],
  ['Cuda compilation tools, release 11.8', 'nvcc 11.8'],
  ['ptxas: NVIDIA (R) Ptx optimizing assembler\nCuda compilation tools, release 12.1, V12.1.66', 'ptxas 12.1.66'],
  ['#define CUDNN_MAJOR 8\n#define CUDNN_MINOR 9\n#define CUDNN_PATCHLEVEL 7', 'cudnn 8.9.7'],
  ['nvcc --version: 11.7', 'nvcc 11.7'],
]);

reads('environment reports', [
  [
    'jax:    0.4.30\njaxlib: 0.4.29\nnumpy:  2.0.0\npython: 3.13.0rc3 (main)',
    'jax 0.4.30, jaxlib 0.4.29, numpy 2.0.0, python 3.13.0rc3',
  ],
  ['jax: 0.5.0 jaxlib: 0.5.0 numpy: 2.2.2 python: 3.12.1', 'jax 0.5.0, jaxlib 0.5.0, numpy 2.2.2, python 3.12.1'],
  [
    'PyTorch version: 2.5.1+cu124\nCUDA used to build PyTorch: 12.4\nLibc version: glibc-2.35\nCUDA runtime version: 12.0.140\nNvidia driver version: 550.120\n[pip3] triton==3.1.0',
    'torch 2.5.1, cuda 12.4 built-against, glibc 2.35, nvcc 12.0.140, cuda 12.0.140, nvidia-driver 550.120, triton 3.1.0',
  ],
  [
    'PyTorch version              : 2.8.0+cu128\nIs debug build               : False\nvLLM Version                 : 0.11.0',
    'torch 2.8.0, vllm 0.11.0',
  ],
  ['vite: ^5.4.0 => 5.4.2', 'vite 5.4.2'],
]);

reads('package lists', [
  [
    'Package   Version\n-------- ----\nml_dtypes   0.5.0\nnvidia-cuda-runtime-cu12 12.6.77\nsix   1.16',
    'ml-dtypes 0.5.0, nvidia-cuda-runtime-cu12 12.6.77, six 1.16',
  ],
  ['absl-py 2.1.0\nchex 0.1.88\njax 0.4.34\noptax 0.2.3', 'absl-py 2.1.0, chex 0.1.88, jax 0.4.34, optax 0.2.3'],
  ['chex==0.1.88\njaxlib==0.4.24+cuda12.cudnn89', 'chex 0.1.88, jaxlib 0.4.24'],
  ['Name: chex\nVersion: 0.1.88', 'chex 0.1.88'],
  ['pytorch   2.1.0   py3.10_cuda11.8_cudnn8.7.0_0    pytorch', 'torch 2.1.0'],
  ['  - jaxlib=0.4.23=cuda120py311h1_200', 'jaxlib 0.4.23'],
  ['jaxlib   0.5.2   cuda126py312h4_201  140 MiB  conda  jaxlib', 'jaxlib 0.5.2'],
  ['├── jax v0.6.1\n│   └── jaxlib v0.6.0', 'jax 0.6.1, jaxlib 0.6.0'],
  ['chex     0.1.88   Testing made fun', 'chex 0.1.88'],
  ['loss     0.25\naccuracy   0.91', ''],
  ['My requirements.txt:\n```\nflax==0.7.4\njax==0.4.16\n```', 'flax 0.7.4 requested, jax 0.4.16 requested'],
]);

reads('install logs', [
  [
    'Successfully installed jax-0.4.13 ml-dtypes-0.2.0 nvidia-cublas-cu12-12.1.3.1',
    'jax 0.4.13, ml-dtypes 0.2.0, nvidia-cublas-cu12 12.1.3.1',
  ],
  ['Requirement already satisfied: flax>=0.7.1 in ./site (from x==1.5.0) (0.7.4)', 'flax 0.7.4'],
  [' - jax==0.6.0\n + jax==0.6.1', 'jax 0.6.0 uninstalled, jax 0.6.1'],
  ['  - Updating jax (0.4.1 -> 0.4.2)', 'jax 0.4.2'],
  ['  - Installing jaxlib (0.3.10): Failed', 'jaxlib 0.3.10 requested'],
  ['Downloading jaxlib-0.4.30-cp311-cp311-manylinux2014_x86_64.whl (79 MB)', 'jaxlib 0.4.30 available, python 3.11'],
]);

reads('forms, templates and tables', [
  [
    '### TensorFlow version\n\ntf 2.16.1\n\n### Python version\n\n_No response_\n\n### Bazel version\n\n3.7',
    'tensorflow 2.16.1',
  ],
  ['### What jax/jaxlib version are you using?\n\n0.4.13', 'jax 0.4.13, jaxlib 0.4.13'],
  ['### CUDA/cuDNN version\n\n11.8 / 8.6', 'cuda 11.8, cudnn 8.6'],
  ['### jax version\n\nlatest (0.4.14)', 'jax 0.4.14'],
  ['### Python version\n\n3.10.x', 'python 3.10'],
  ['### Last working jax version\n\n0.4.13', 'jax 0.4.13 previously-working'],
  ["- **TensorFlow version (use command below)**: ('v1.2.0-rc2-21-g12f033d', '1.2.0')", 'tensorflow 1.2.0'],
  ['- TensorFlow version: v2.12.0-rc1-12-g0db597d0d75 2.12.0', 'tensorflow 2.12.0'],
  [
    '- PyTorch version (GPU?): 2.0.0+cu117 (True)\n- Flax version (CPU?/GPU?/TPU?): 0.7.0 (gpu)',
    'torch 2.0.0, flax 0.7.0',
  ],
  ['- PyTorch Version (e.g., 1.0): 1.13.1', 'torch 1.13.1'],
  ['- Python version: [e.g. 3.9]', ''],
  ['Your versions (e.g. jax 0.4.1, Python 3.9):', ''],
  ['| Package | Version |\n|---|---|\n| jax | 0.4.30 |\n| **CUDA** | `12.4` |', 'jax 0.4.30, cuda 12.4'],
  ['| OS | Python | jax |\n|---|---|---|\n| Linux | 3.11 | 0.4.30 |', 'python 3.11, jax 0.4.30'],
  ['Package | Version\n--- | ---\njax | 0.4.30', 'jax 0.4.30'],
  ['>>> print(jax.__version__, jaxlib.__version__)\n0.2.13 0.1.67', 'jax 0.2.13, jaxlib 0.1.67'],
  [">>> np.__version__\n'1.26.4'", 'numpy 1.26.4'],
  [">>> torch.version.cuda\n'11.8'", 'cuda 11.8 built-against'],
  ['$ python --version\nPython 3.11.4', 'python 3.11.4'],
]);

reads('paths and images', [
  ['File "/env/lib/python3.10/site-packages/jax/core.py", line 3', 'python 3.10'],
  ['File "C:\\Programs\\Python312\\Lib\\site-packages\\numpy\\core.py", line 3', 'python 3.12'],
  ['_core.cpython-39-x86_64-linux-gnu.so: undefined symbol', 'python 3.9'],
  ['LD_LIBRARY_PATH=/usr/local/cuda-12.1/lib64', 'cuda 12.1'],
  ['Searched for CUDA in the following directories:\n  /usr/local/cuda-11.2', ''],
  ['FROM nvidia/cuda:12.1.0-cudnn8-devel-ubuntu22.04', 'cuda 12.1.0'],
  ['https://example.com/project/numpy/1.26.0/', ''],
]);

reads('messages', [
  [
    'RuntimeError: jaxlib is version 0.3.25, but this version of jax requires version >= 0.4.7.',
    'jaxlib 0.3.25, jaxlib 0.4.7 required',
  ],
  ['PyTorch 2.1.2+cu121 with CUDA 1201 (you have 2.0.1+cpu)', 'torch 2.1.2 built-against, torch 2.0.1'],
  ['A module that was compiled using NumPy 1.x cannot be run in\nNumPy 2.0.1 as it may crash.', 'numpy 2.0.1'],
  ['I cuda_diagnostics.cc:201] kernel reported version is: 565.77.0', 'nvidia-driver 565.77.0'],
  ['AttributeError: jax.tree_map was removed in JAX v0.6.0', ''],
  ["ImportError: version `GLIBC_2.29' not found", 'glibc 2.29 required'],
  ['DeprecationWarning: going away in Python 3.12', ''],
  ['Python 3.14.0 free-threading build (main, Oct  7 2025, 15:35:21) [Clang 20.1.4 ]', 'python 3.14.0'],
  ['10:02:11-350014 INFO     Torch 2.4.1+cu124', 'torch 2.4.1'],
  ['10:02:11-350014 INFO     Installing torch 2.4.1', ''],
]);

reads('lists in other forms', [
  ['[{"name": "jax", "version": "0.4.30"}, {"name": "torch", "version": "2.5.1+cu121"}]', 'jax 0.4.30, torch 2.5.1'],
  ['[\n  {\n    "name": "jax",\n    "version": "0.4.30"\n  }\n]', 'jax 0.4.30'],
  ['torch (!) 2.1.2 Tensors and Dynamic neural networks', 'torch 2.1.2'],
]);

reads('log lines', [
  ['2024-05-01 10:00:00,123 torch 2.5.1+cu121, RTX 5070 Ti', 'torch 2.5.1'],
  ['INFO 05-01 10:00:00 [env.py:12] torch 2.5.1+cu121, RTX 5070 Ti', 'torch 2.5.1'],
  ['[2024-05-01, 10:00:00 UTC] {env.py:12} INFO - torch 2.5.1+cu121, RTX 5070 Ti', 'torch 2.5.1'],
]);

reads('prose', [
  ['I use jax v0.4.13 and CUDA 11.3.', 'jax 0.4.13, cuda 11.3'],
  ['Since Jax / Jaxlib 0.4.27 it is slow', 'jax 0.4.27, jaxlib 0.4.27'],
  ['jax and jaxlib are both 0.4.20', 'jax 0.4.20, jaxlib 0.4.20'],
  ['The version of jax is 0.4.20', 'jax 0.4.20'],
  ['tensorflow-macos 2.4.0 on py3.8', 'tensorflow 2.4.0, python 3.8'],
  ['I have version 2.1.0 of PyTorch', 'torch 2.1.0'],
  [
    'ubuntu22.04 python 3.10.12 pytorch 2.1.0 numpy 1.26.4 cuda 12.1 gpu A100 80GB',
    'python 3.10.12, torch 2.1.0, numpy 1.26.4, cuda 12.1',
  ],
  ['an RTX3090 with driver 525, cuda10.2 and cudnn7', 'nvidia-driver 525, cuda 10.2, cudnn 7'],
  ['I have the 535.104.05 driver', 'nvidia-driver 535.104.05'],
  ['I installed nvidia-open 570.86.16', 'nvidia-driver 570.86.16'],
  ['Python版本：3.10.11，本机CUDA为12.2', 'python 3.10.11, cuda 12.2'],
  ['pytorch-1.13.1, TF 2.17.0 RC0', 'torch 1.13.1, tensorflow 2.17.0'],
  ['My App 2.1, vite@5.4.0 and @acme/core@1.2.3', 'myapp 2.1, vite 5.4.0, @acme/core 1.2.3'],
  ['"vite": "5.4.0",\n"myapp": "^1.2.0"', 'vite 5.4.0, myapp 1.2.0 required'],
  ['jax 0.25 s, numpy 1.5x slower, torch 0.5234', ''],
  ['I installed jax[cuda12] on cuda:0', ''],
  ['unheard-of 1.2.3 and pytorch-lightning 2.0.1', ''],
]);

it('keeps a conflict, with the source and the line of each side', () => {
  expect(environmentOf('I updated to jax 0.4.27.\n\njax: 0.4.26\njaxlib: 0.4.26+cuda12.cudnn89').versions).toEqual([
    { name: 'jax', version: '0.4.27', role: 'installed', source: 'prose', post: 0, line: 1 },
    { name: 'jax', version: '0.4.26', role: 'installed', source: 'tool', post: 0, line: 3 },
    { name: 'jaxlib', version: '0.4.26', role: 'installed', source: 'tool', post: 0, line: 4, build: 'cuda12.cudnn89' },
  ]);
});
