id: python/numpy-name-not-yet-added
cause: removed-api
title:
  - "{name} needs NumPy {release} or later"
  - the code needs a newer NumPy
errors:
  - "module numpy{:.dtypes|.lib|} has no attribute {name:word}"
  - "cannot import name {name:word} from numpy"
  - "No module named numpy.{:lib.|}{name:word}"
when: { ml-or-plain-python: true, release: known }
let:
  release: "{numpy-added[name].release}"
explanation: A package uses a part of NumPy that the loaded release doesn't have yet. Often another package's pin has held NumPy back.
workarounds:
  - when: { release: "<2" }
    text: Upgrade NumPy, staying below 2 for the sake of your other packages. {restart-after-numpy}
    install: "numpy>={release},<2"
  - when: { release: ">=2" }
    text: Upgrade NumPy. {restart-after-numpy}
    install: "numpy>={release}"
  - text: If NumPy has to stay as it is, install an older release of {the-caller}.
sources:
  - https://github.com/numpy/numpy/tree/main/doc/source/release
examples:
  match:
    - body: "import jax fails:\nAttributeError: module 'numpy' has no attribute 'exceptions'"
      says: [numpy>=1.25]
  near-miss:
    - "In my jax script:\nAttributeError: module 'numpy' has no attribute 'dtyps'"
