id: python/scipy-removed-name
cause: removed-api
title:
  - SciPy {release} removed {full-name}
  - the code uses a name that SciPy has removed
errors:
  - "module scipy has no attribute {name:word}"
  - "module scipy.{module:word} has no attribute {name:word}"
  - "cannot import name {name:word} from scipy.{module:word}"
  - "cannot import name {name:word} from scipy"
when: { uses-models: true, release: known }
let:
  full-name: ["scipy.{module}.{name}", "scipy.{name}"]
  release: "{scipy-removed[full-name].release}"
explanation:
  - when: { uses-jax: true, name: [tril, triu] }
    text: Older JAX releases wrap this function on import, but don't stop pip from installing a SciPy that no longer has it.
  - The code, or a package that it imports, was written for a SciPy older than {release}. The traceback's last file shows which.
  - The code, or a package that it imports, was written for an older SciPy.
workarounds:
  - when: { release: ">=1.9" }
    text: Go back to a SciPy that has it.
    install: "scipy<{release}"
  - text: Or upgrade {failing-package}.
    install: { packages: "{callers-package}", release: newest }
  - text: Or upgrade {the-caller}, if you can.
    when: { callers-package: unknown }
    tried: { signal: upgraded-the-caller }
  - unless: { uses-jax: true, name: [tril, triu] }
    text: In your own code, use `{scipy-removed[full-name].use}`.
sources:
  - https://github.com/scipy/scipy/tree/main/doc/source/release
examples:
  match:
    - body: "import jax.scipy.linalg fails:\nAttributeError: module 'scipy.linalg' has no attribute 'tril'"
      says: [scipy<1.13]
    - body: "The torch data loader fails:\nImportError: cannot import name 'imread' from 'scipy.misc'"
      says: [imageio.imread]
    - body: "In my torch script:\nAttributeError: module 'scipy' has no attribute 'hamming'"
      says: ["scipy<1.12", "numpy.hamming"]
    - body: "In my torch script:\nImportError: cannot import name 'comb' from 'scipy.misc'"
      says: ["scipy.special.comb"]
    - body: "import jax fails:\nImportError: cannot import name '_lazywhere' from 'scipy._lib._util' (/env/scipy/_lib/_util.py)"
      says: ["1.16"]
  near-miss:
    - "In my jax script:\nAttributeError: module 'scipy.linalg' has no attribute 'inverse'"
    - "In my torch script:\nImportError: cannot import name 'comb' from 'scipy.special'"
    - "In my torch script:\nImportError: cannot import name 'kron' from 'scipy.sparse'"
