wording:
  # Messages that read like a person's sentences. A line that starts with one of these is a program's output.
  output-starts:
    # JAX
    - A Google TPU may
    - An NVIDIA GPU may
    - CUDA backend failed
    - No GPU/TPU found
    - "Platform '"
    - The local installation
    - The preceding is
    - The stack trace below
    - Unable to use CUDA because
    # PyTorch
    - CUDA kernel errors
    - "Compile with "
    - "For debugging "
    - The NVIDIA driver on your
    - The current PyTorch
    # TensorFlow and XLA
    - "Searched for "
    - Skipping registering
    - The NVIDIA driver's
    # nvcc
    - "Built on "
    - Cuda compilation
    # NumPy
    - A module that was

  # Questions that TensorFlow's issue template asks without a heading.
  template-starts:
    - Have I written custom
    - You can collect

  # A line break in the middle of one of these is a wrap.
  words: [cuda, cudnn, geforce, jax, jaxlib, numpy, nvidia, pytorch, smi, tensorflow, torch]
