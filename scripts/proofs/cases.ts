// Environments that are broken in a known way. Each is cured by the first install that its entry advises.

export interface Case {
  entry: string;
  /** conda-forge's packages, which its solver installs together. Those with a version stay, unless the advice moves them. */
  packages: string[];
  /** Installed over them without their dependencies, as a later `pip install` can. */
  forced?: string[];
  removed?: string[];
  /** Python that fails, and must then succeed. */
  program: string;
}

export const PYTHON = '3.10';

const jax = (release: string): string[] => [`jax=${release}`, `jaxlib=${release}`];

export const CASES: Case[] = [
  {
    entry: 'jax/jaxlib-out-of-step',
    packages: jax('0.4.25'),
    forced: ['jax=0.4.31'],
    program: 'import jax\nprint(jax.numpy.ones(2) + 1)',
  },
  {
    entry: 'jax/jaxlib-missing',
    packages: jax('0.4.25'),
    removed: ['jaxlib'],
    program: 'import jax\nprint(jax.numpy.ones(2) + 1)',
  },
  {
    entry: 'jax/ml-dtypes-too-old',
    packages: [...jax('0.6.2'), 'numpy=1.26'],
    forced: ['ml_dtypes=0.4.0'],
    program: 'import jax',
  },
  {
    entry: 'jax/api-not-in-release',
    packages: jax('0.4.31'),
    program: 'import jax\nkey: jax.random.KeyArray = jax.random.PRNGKey(0)\nimport jax.scipy.linalg',
  },
  {
    entry: 'jax/api-not-in-release',
    packages: jax('0.4.31'),
    program: 'from jax import shard_map',
  },
  {
    entry: 'python/scipy-removed-name',
    packages: jax('0.4.23'),
    forced: ['scipy=1.13.1'],
    program: 'import jax.scipy.linalg',
  },
  {
    entry: 'python/scipy-name-not-yet-added',
    packages: ['numpy=1.22', 'scipy=1.7.3'],
    program: 'from scipy.sparse import coo_array',
  },
  {
    entry: 'python/numpy-name-not-yet-added',
    packages: [...jax('0.6.2'), 'numpy=1.26'],
    forced: ['numpy=1.24.4'],
    program: 'import jax',
  },
  {
    entry: 'python/numpy-removed-name',
    packages: [...jax('0.4.31'), 'numpy=2.0'],
    program: 'import jax\nimport numpy as np\nprint(jax.numpy.ones(2) * np.Inf)',
  },
  {
    entry: 'python/numpy-copy-keyword',
    packages: [...jax('0.4.31'), 'numpy=2.0'],
    program: 'import jax\nimport numpy as np\nprint(jax.numpy.sum(np.array([1, 2], copy=False)))',
  },
  {
    entry: 'python/numpy-core-import',
    packages: ['numpy=1.24.4'],
    // NumPy 2 writes this module's name into the pickle of any array.
    program: "import pickle\npickle.loads(b'cnumpy._core.multiarray\\n_reconstruct\\n.')",
  },
  {
    entry: 'python/numba-needs-other-numpy',
    packages: ['numba=0.60.0'],
    forced: ['numpy=2.2.6'],
    program: 'import numba',
  },
  {
    entry: 'python/numpy-1-extension',
    packages: ['pytorch=2.1.2'],
    forced: ['numpy=2.0.2'],
    program: 'import torch\nprint(torch.ones(2).numpy())',
  },
  {
    entry: 'python/numpy-older-than-build',
    packages: ['pytorch=2.1.2'],
    forced: ['numpy=1.21.6'],
    program: 'import torch\nprint(torch.ones(2).numpy())',
  },
  {
    entry: 'pytorch/torchvision-mismatch',
    packages: ['pytorch=2.5.1', 'torchvision'],
    forced: ['torchvision=0.21.0'],
    program: 'import torchvision',
  },
  {
    entry: 'pytorch/api-not-yet-added',
    packages: ['pytorch=2.1.2'],
    program: 'import torch\nprint(torch.nn.RMSNorm(2))',
  },
  {
    entry: 'pytorch/companion-api',
    packages: ['huggingface_hub=0.26'],
    program: 'from huggingface_hub import cached_download',
  },
];
