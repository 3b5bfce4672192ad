id: python/scipy-name-not-yet-added
cause: removed-api
title:
  - "{name} needs SciPy {release} or later"
  - the code needs a newer SciPy
errors:
  - "module scipy.{:linalg|integrate|special|sparse} has no attribute {name:word}"
  - "cannot import name {name:word} from scipy"
when: { ml-or-plain-python: true, release: known }
let:
  release: "{scipy-added[name].release}"
explanation: A package uses a part of SciPy that the installed release doesn't have yet.
workarounds:
  - text: Upgrade SciPy.
    install: "scipy>={release}"
  - text: If SciPy has to stay as it is, install an older release of {the-caller}.
sources:
  - https://github.com/scipy/scipy/tree/main/doc/source/release
examples:
  match:
    - body: "Building a torch graph fails:\nAttributeError: module 'scipy.sparse' has no attribute 'coo_array'"
      says: [scipy>=1.8]
  near-miss:
    - "In my torch script:\nAttributeError: module 'scipy.sparse' has no attribute 'coo_arrray'"
