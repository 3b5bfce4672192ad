id: tensorflow/no-cuda-needed
cause: harmless-warning
title: TensorFlow looked for CUDA, which matters only if you have an NVIDIA GPU
clues:
  - Ignore above cudart dlerror
  - Could not find cuda drivers on your machine
  - "Could not load dynamic library '{:libcudart.so|cudart64_}{:word}'"
  - "{probe:failed call to cuInit}"
unless:
  - { nvidia-machine: true }
  # TensorFlow says this only when it has found a GPU.
  - { mentions: [Cannot dlopen some GPU libraries] }
  # On a machine with a GPU, this one is a fault of the driver.
  - { probe: known, without-gpu: false }
explanation: The standard build tries to load CUDA whenever it is imported. Without it, TensorFlow carries on with the CPU.
workarounds:
  - text: Without an NVIDIA GPU, ignore it, or hide it together with TensorFlow's other warnings.
    run: export TF_CPP_MIN_LOG_LEVEL=2
  - unless: [{ os: [windows, macos] }, { without-gpu: true }]
    text: With one, install TensorFlow together with its CUDA libraries.
    install: { packages: tensorflow, for: cuda }
sources:
  - https://github.com/tensorflow/docs/blob/master/site/en/install/pip.md
examples:
  match:
    - title: Is this warning a problem?
      body: |
        My laptop has no GPU.
        W dso_loader.cc:64] Could not load dynamic library 'libcudart.so.11.0'; dlerror: libcudart.so.11.0: cannot open shared object file
        I cudart_stub.cc:29] Ignore above cudart dlerror if you do not have a GPU set up on your machine.
    - title: Could not load dynamic library 'cudart64_110.dll'
      body: "I cudart_stub.cc:29] Ignore above cudart dlerror if you do not have a GPU set up on your machine."
    - title: "TensorFlow logs a cuInit error"
      body: |
        I do not have a GPU. How can I hide this message?
        E cuda_driver.cc:265] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected
  near-miss:
    - |
      My card is an RTX 3060.
      I cudart_stub.cc:29] Ignore above cudart dlerror if you do not have a GPU set up on your machine.
    - |
      Could not find cuda drivers on your machine, GPU will not be used.
      Cannot dlopen some GPU libraries.
    - "E cuda_driver.cc:265] failed call to cuInit: CUDA_ERROR_UNKNOWN: unknown error"
