id: pytorch/wrong-package-name
cause: no-matching-wheel
title: PyTorch's package is named `torch`
errors:
  - "You tried to install \"pytorch\". The package named for PyTorch is \"torch\""
  - "The package named for PyTorch is \"torch\""
  - "No matching distribution found for pytorch=={:version}"
explains: [python/no-matching-wheel]
explanation: "`pytorch` is its name in conda. For pip, that name is a placeholder that only prints this error."
workarounds:
  - text: Install `torch`, and change the name in the requirements if it came from there.
    install: torch
sources:
  - https://pytorch.org/get-started/previous-versions/
examples:
  match:
    - "Exception: You tried to install \"pytorch\". The package named for PyTorch is \"torch\""
  near-miss:
    - "ERROR: No matching distribution found for pytorch-lightning==1.5.0"
