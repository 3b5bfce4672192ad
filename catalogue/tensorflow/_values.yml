values:
  tensorflow-version: ["{tensorflow}", "{tensorflow-gpu}"]

flags:
  # PyTorch and JAX programs often import TensorFlow on the side, and then have its log lines.
  runs-tensorflow:
    - when: { uses-jax: false, uses-torch: false }
    - when: { uses-jax: false, mentions: [import tensorflow, TensorFlow version] }
    - when: { tensorflow-lists-no-gpu: true }

  # With one of these, "Failed to get convolution algorithm" is about memory and not about cuDNN's version.
  cudnn-short-of-memory:
    when:
      any:
        - mentions: [CUDNN_STATUS_INTERNAL_ERROR, "{:CUDNN|CUBLAS}_STATUS_ALLOC_FAILED", allow_growth, memory growth]
        - gpu-memory-free: "<500"
        - { cudnn: "{tensorflow-release[tensorflow-version].cudnn}", cuda: "{tensorflow-release[tensorflow-version].cuda}" }
