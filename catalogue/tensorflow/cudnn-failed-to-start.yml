id: tensorflow/cudnn-failed-to-start
cause: cudnn-mismatch
title: TensorFlow can't start cuDNN, usually because its version doesn't fit
errors:
  - DNN library is not found
  - DNN library initialization failed
  - No DNN in stream executor
clues:
  - "Failed to get convolution algorithm"
unless:
  - xla-framework: JAX
  - gpu-vendor: amd
  - { cudnn-short-of-memory: true, mentions: [Failed to get convolution algorithm] }
yields-to:
  - jax/cudnn-runtime-differs-from-build
  - jax/cudnn-failed-to-start
  - cuda-library-missing
  - driver-too-old
  - gpu-arch-unsupported
  - gpu-out-of-memory
explanation:
  - >-
    TensorFlow {tensorflow-version:2} needs cuDNN {tensorflow-release[tensorflow-version].cudnn} or a later one of that
    major version. This error usually follows when an older one is loaded, but a full GPU gives it too.
  - This error usually follows when the cuDNN that is loaded is older than the one that TensorFlow was built with, but a full GPU gives it too.
workarounds:
  - when: { colab: true }
    text: Use the TensorFlow that Colab comes with, which fits its cuDNN. A `pip install` in the notebook may have replaced it.
  # Only releases from before the `and-cuda` extra have this message, and they reserve nearly all the memory.
  - when: { mentions: [Failed to get convolution algorithm] }
    unless: { colab: true }
    text: Let TensorFlow take memory as it needs it, which leaves cuDNN room to start.
    run: export TF_FORCE_GPU_ALLOW_GROWTH=true
  - when: { any: [{ tensorflow-version: "<2.15" }, { os: windows }] }
    unless: { colab: true }
    text: Install cuDNN {tensorflow-release[tensorflow-version].cudnn} for CUDA {tensorflow-release[tensorflow-version].cuda}, and take other copies off the library path.
  - when: { tensorflow-version: unknown, any: [{ mentions: [Failed to get convolution algorithm] }, { os: windows }] }
    unless: { colab: true }
    text: Install the cuDNN that [this table](https://www.tensorflow.org/install/source#gpu) gives for your TensorFlow.
  - unless: [{ os: windows }, { colab: true }, { max-cuda: "<12" }, { tensorflow-version: "<2.15" }, { mentions: [Failed to get convolution algorithm] }]
    text: Let pip install the cuDNN that goes with TensorFlow.
    install: { packages: tensorflow, for: cuda }
  - unless: { colab: true }
    text: If the version is right, the GPU may be full. Let TensorFlow take memory as it needs it.
    run: export TF_FORCE_GPU_ALLOW_GROWTH=true
  - text: Look further up the log for a line with "CuDNN", which gives the reason. In a notebook, it is in the kernel's log.
sources:
  - https://github.com/tensorflow/docs/blob/master/site/en/install/source.md
  - https://github.com/david8862/keras-YOLOv3-model-set/issues/133
examples:
  match:
    - body: "tensorflow 2.9.1\nUnimplementedError: Graph execution error: Node: 'sequential/conv2d/Conv2D'\nDNN library is not found."
      says: [cuDNN 8.1]
    - "UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize"
  near-miss:
    - "jaxlib.xla_extension.XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed."
    - "Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR\nUnknownError: Failed to get convolution algorithm."
    - body: |
        tensorflow==2.2.0, CUDA 10.1, cuDNN 7.6.5
        UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize
    - |
      My card is a Radeon RX 6800.
      DNN library is not found.
