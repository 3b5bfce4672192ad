id: jax/llvm-predates-apple-silicon
cause: platform-unsupported
title: this jaxlib can't generate code for Apple silicon
errors: ["LLVM ERROR: 64-bit code requested on a subtarget that doesn't support it"]
when: { mentions: ["{:cyclone|apple-m1|apple-a14} is not a recognized processor"], any: [{ uses-jax: true }, { mentions: [No GPU/TPU found] }] }
explanation: XLA is generating x86 code, and LLVM finds an Apple processor. That comes from an early jaxlib for the Mac, or from one for Intel.
workarounds:
  - text: Upgrade JAX and jaxlib, which now have wheels for Apple silicon.
    install: { packages: jax, for: cpu, release: newest }
  - text: Check your Python. If this doesn't print `arm64`, install an arm64 Python.
    run: python -c "import platform; print(platform.machine())"
sources: [https://github.com/google/brax/issues/71, https://github.com/jax-ml/jax/issues/5501]
examples:
  match:
    - |
      The first jax call ends with:
      'cyclone' is not a recognized processor for this target (ignoring processor)
      LLVM ERROR: 64-bit code requested on a subtarget that doesn't support it!
  near-miss:
    - "jax prints 'apple-m1' is not a recognized processor for this target (ignoring processor)"
    - "LLVM ERROR: 64-bit code requested on a subtarget that doesn't support it!"
