id: tensorflow/no-gpu-on-windows
cause: platform-unsupported
title: TensorFlow has had no GPU support on native Windows since 2.11
errors:
  - "{:satisfies the requirement|found for} nvidia-nccl-cu{:number}"
clues:
  - { signal: gpu-not-used }
  - { signal: tensorflow-lists-no-gpu }
  - GPU support is not available on native Windows
  - "{:no|without} {:GPU|CUDA} support"
  - "{:GPU|CUDA} support {:on|for|in} {:native|} Windows"
when:
  os: windows
  runs-tensorflow: true
  any:
    - { tensorflow-version: ">=2.11" }
    # No release up to 2.10 runs on these.
    - { uses-tensorflow: true, python: ">=3.11" }
    - mentions: ["tensorflow[and-cuda]", GPU support is not available on native Windows]
unless: { tensorflow-version: "<2.11" }
explains: [cpu-only-build, gpu-not-detected, cuda-library-missing, no-matching-wheel]
explanation: >-
  Later Windows wheels are CPU-only, whichever CUDA and cuDNN are installed, and the `and-cuda` extra is for Linux.
workarounds:
  - text: Set up WSL2, and install `tensorflow[and-cuda]` inside it. It uses the NVIDIA driver that Windows already has.
    run: wsl --install
  - text: Or stay on Windows with 2.10, which needs Python 3.10 or older.
    run: |
      conda create -n tf-gpu -c conda-forge python=3.10 cudatoolkit=11.2 cudnn=8.1.0
      conda run -n tf-gpu python -m pip install "tensorflow<2.11" "numpy<2"
    unless: { compute-capability: ">=10" }
sources:
  - https://github.com/tensorflow/docs/blob/master/site/en/install/pip.md
examples:
  match:
    - body: |
        tensorflow 2.15.0 on Windows 11
        Num GPUs Available:  0
      says: [WSL2]
  near-miss:
    - title: GPU support for tf.unique
      body: tensorflow 2.15.0 on Windows 11
    - |
      tensorflow 2.10.1 on Windows 11
      Num GPUs Available:  0
    - title: tf.gather crashes
      body: tensorflow 2.15.0 on Windows 11, with an RTX 3060.
    - |
      tensorflow 2.15.0 on Ubuntu 22.04
      Num GPUs Available:  0
    - |
      On Windows 11 I ran `pip install tensorflow[and-cuda]`, and have tensorflow 2.10.1.
      Num GPUs Available:  0
