id: jax/convolution-autotuning-failed
cause: gpu-out-of-memory
title:
  - when: { cudnn-autotuning: true }
    text: every cuDNN convolution algorithm failed, often for lack of free GPU memory
  - a cuDNN call failed, often for lack of free GPU memory
errors:
  - Failed to determine best cudnn convolution algorithm
  - All algorithms tried for
clues:
  # Old releases log a missing or mismatched cuDNN in other words before these.
  - "Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR{...}DNN library is not found"
  - "{:XlaRuntimeError|JaxRuntimeError|RuntimeError}: UNKNOWN: CUDNN_STATUS_EXECUTION_FAILED"
when:
  any:
    - { xla-framework: JAX }
    - { xla-framework: unknown, mentions: [Failed to determine best cudnn convolution algorithm] }
unless:
  - mentions: [CUDNN_STATUS_NOT_SUPPORTED, CUDNN_STATUS_BAD_PARAM, "unknown cudnn status: 5003", Results do not match, an illegal memory access]
  - mentions: [{ regex: 'Memory usage: \d{10,} bytes free', near: Memory usage }]
  # In later releases a failed execution, outside autotuning, has too many causes.
  - { mentions: [external/xla/xla], cudnn-autotuning: false }
flags:
  cudnn-autotuning: { when: { mentions: [best cudnn convolution algorithm, All algorithms tried for] } }
yields-to:
  - jax/cudnn-too-old
  - jax/cudnn-runtime-differs-from-build
  - cuda-library-missing
  - cuda-library-mismatch
  - cuda-compiler-missing
  - cuda-compiler-mismatch
  - driver-too-old
  - gpu-arch-unsupported
explanation: >-
  cuDNN's algorithms need memory outside the share that JAX reserves at start-up. A
  cuDNN that doesn't fit this JAX fails in the same way.
workarounds:
  - text: Have JAX, and TensorFlow if it is imported too, take memory only as they need it.
    run: export XLA_PYTHON_CLIENT_PREALLOCATE=false TF_FORCE_GPU_ALLOW_GROWTH=true
  - text: If plenty of memory is free, install the cuDNN that JAX asks for.
    install: { packages: jax, for: cuda }
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/faq.rst
  - https://github.com/jax-ml/jax/issues/8746
examples:
  match:
    - "jaxlib.xla_extension.XlaRuntimeError: UNKNOWN: Failed to determine best cudnn convolution algorithm for:"
    - |
      E external/org_tensorflow/tensorflow/stream_executor/cuda/cuda_dnn.cc:336] Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR
      RuntimeError: Unimplemented: DNN library is not found.
  near-miss:
    - |
      jaxlib.xla_extension.XlaRuntimeError: UNKNOWN: Failed to determine best cudnn convolution algorithm for:
      Profiling failure on cuDNN engine eng1: UNKNOWN: CUDNN_STATUS_NOT_SUPPORTED
    - |
      TensorFlow stops with:
      UNKNOWN: Failed to determine best cudnn convolution algorithm for:
    - |
      Memory usage: 20637514752 bytes free, 25387131392 bytes total.
      XlaRuntimeError: UNKNOWN: Failed to determine best cudnn convolution algorithm for:
    - |
      XlaRuntimeError: UNKNOWN: CUDNN_STATUS_EXECUTION_FAILED
      in external/xla/xla/stream_executor/cuda/cuda_dnn.cc(6055)
