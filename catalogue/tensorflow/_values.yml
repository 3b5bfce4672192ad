values:
  # PyTorch and JAX programs often import TensorFlow on the side, and then have its log lines.
  about-tensorflow:
    - when:
        any:
          - { uses-jax: false, uses-torch: false }
          - title: [tensorflow, keras, dlopen, Skipping registering]
          - mentions: [{ signal: tensorflow-lists-no-gpu }]
      text: "yes"

  tensorflow-version: ["{tensorflow}", "{tensorflow-gpu}"]

  # Known when the post is about a GPU that isn't used, and doesn't merely log it on the way to another error.
  tensorflow-gpu-unused:
    - when:
        any:
          - title: [{ signal: gpu-not-used }, { signal: tensorflow-lists-no-gpu }]
          - title: [Could not find cuda drivers, "{:libcudart.so|cudart64_}{:word}"]
            any: [{ gpu-vendor: nvidia }, { cuda: known }]
      text: "yes"
    - when:
        other-error: false
        any: [{ says: [{ signal: gpu-not-used }] }, { mentions: [{ signal: tensorflow-lists-no-gpu }] }]
      unless: { title: [{ signal: about-results }] }
      text: "yes"

  # With one of these, "Failed to get convolution algorithm" is about memory and not about cuDNN's version.
  cudnn-lacks-memory:
    - when:
        any:
          - mentions: [CUDNN_STATUS_INTERNAL_ERROR, "{:CUDNN|CUBLAS}_STATUS_ALLOC_FAILED", allow_growth, memory growth]
          - gpu-memory-free: "<500"
          - { cudnn: "{tensorflow-release[tensorflow-version].cudnn}", cuda: "{tensorflow-release[tensorflow-version].cuda}" }
      text: "yes"

  last-file:
    - { when: { mentions: [Traceback, "File {:path}, line {:number}"] }, text: " The last file in the traceback shows which code that is." }
    - ""
