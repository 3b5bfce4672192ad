/** The names under which the readers of tools' formats report the machine's own versions. Any entry may use them. */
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

const VARIANT = /-(?:gpu|cpu|macos|intel)$/;

/** `tensorflow-gpu` is a build of `tensorflow`, and has its version. */
export function baseName(name: string): string {
  return name.replace(VARIANT, '');
}
