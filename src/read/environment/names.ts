/** Versions that belong to the machine and not to a package. They are read whatever the catalogue declares. */
export const MACHINE_VERSIONS: readonly string[] = [
  'python',
  'nvidia-driver',
  'driver-cuda',
  'nvcc',
  'cuda',
  'cudnn',
  'rocm',
  'glibc',
];

/** The machine's traits. A package has its own: `<package>.build`, `.cuda`, `.cudnn` and `.extra`. */
export const TRAIT_NAMES: readonly string[] = [
  'os',
  'arch',
  'installer',
  'wsl',
  'container',
  'colab',
  'cluster',
  'conda-env',
  'no-root',
  'gpu',
  'gpu-vendor',
  'gpu-capability',
  'gpu-memory',
  'gpu-memory-free',
];

/** A package's name as PEP 503 compares it: `Jax_CUDA12.plugin` is `jax-cuda12-plugin`. */
export function normaliseName(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/[-_.\s]+/g, '-');
}

const MACHINE_SPELLINGS = new Map(
  Object.entries({
    python: ['python3', 'cpython', 'py'],
    'nvidia-driver': [
      'driver',
      'drivers',
      'nvidia-drivers',
      'nvidia-smi',
      'nvidia-open',
      'nvidia-dkms',
      'nvidia',
      '驱动',
    ],
    nvcc: [],
    cuda: ['cuda-toolkit', 'cudatoolkit', 'cuda-runtime'],
    cudnn: ['libcudnn'],
    rocm: [],
    glibc: ['libc'],
  }).flatMap(([name, spellings]) => [name, ...spellings].map((spelling) => [spelling, name] as const)),
);

/** The machine version that a normalised spelling stands for. */
export function machineName(spelling: string): string | undefined {
  return MACHINE_SPELLINGS.get(spelling);
}

const VARIANT = /-(?:gpu|cpu|macos|intel)$/;

/** `tensorflow-gpu` is a build of `tensorflow`, and has its version. */
export function baseName(name: string): string {
  return name.replace(VARIANT, '');
}

const PLAUSIBLE = new Map(
  Object.entries({
    python: /^(?:2\.[4-7]|3\.[12]?\d)(?!\d)/,
    'nvidia-driver': /^[3-9]\d\d(?!\d)/,
    'driver-cuda': /^(?:[7-9]|1\d)(?:\.\d(?!\d)|$)/,
    nvcc: /^(?:[7-9]|1\d)(?:\.\d(?!\d)|$)/,
    cuda: /^(?:[7-9]|1\d)(?:\.\d(?!\d)|$)/,
    cudnn: /^(?:[5-9]|10)(?!\d)/,
    rocm: /^[2-9](?!\d)/,
    glibc: /^2\.\d/,
  }),
);
/** A measurement has more decimals than a package has minor releases. */
const PLAUSIBLE_PACKAGE = /^\d+\.(?:\d{1,3}\.|\d{1,2}(?!\d))/;

/** Whether a number that stands beside a name can be its version: "driver 12.2" and "cuda 0.53" can't. */
export function isPlausible(name: string, version: string): boolean {
  return (PLAUSIBLE.get(name) ?? PLAUSIBLE_PACKAGE).test(version);
}
