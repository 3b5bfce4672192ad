id: pytorch/image-extension-warning
cause: harmless-warning
title: torchvision's own image decoder didn't load
clues:
  - "Failed to load image Python extension"
yields-to: [package-mismatch]
explanation: Only the image functions of `torchvision.io` need it. The datasets and transforms read images with Pillow.
workarounds:
  - text: If you don't use `torchvision.io`, nothing needs doing.
  - text: If you do, install PyTorch and torchvision afresh, so that they match.
    install: { packages: torch, reinstall: true }
sources:
  - https://github.com/pytorch/vision/pull/7150
examples:
  match:
    - title: Warning on import
      body: "torchvision/io/image.py:13: UserWarning: Failed to load image Python extension: 'libjpeg.so.9: cannot open shared object file: No such file or directory'"
  near-miss:
    - "OSError: Failed to load image: cat.png"
