id: tensorflow/gpu-package-retired
cause: no-matching-wheel
title: the `tensorflow-gpu` package is retired
errors:
  - "The 'tensorflow-gpu' package has been removed"
  - tensorflow-gpu-2.12.0.tar.gz
explanation: Its last release is a stub that always fails to install. GPU support has been part of `tensorflow` since 2.1.
workarounds:
  - unless: { os: [windows, macos] }
    text: On Linux or WSL2, install this in its place.
    install: { packages: tensorflow, for: cuda }
  - unless: { os: [linux, macos] }
    text: On native Windows, GPU support ended with `tensorflow` 2.10, which needs Python 3.10 or older. For a later release, use WSL2.
  - when: { os: macos }
    text: Install this in its place.
    install: tensorflow
sources:
  - https://github.com/tensorflow/tensorflow/issues/60074
  - https://github.com/tensorflow/docs/blob/master/site/en/install/pip.md
examples:
  match:
    - |
      Using cached tensorflow-gpu-2.12.0.tar.gz (2.6 kB)
      Preparing metadata (setup.py) ... error
  near-miss:
    - "Successfully installed tensorflow-gpu-2.10.1"
