# XLA, the compiler that JAX and TensorFlow share.
values:
  # XLA prints the same messages under both. Where a post names neither, the source paths in its log tell them apart.
  xla-framework:
    - when: { any: [{ uses-jax: true }, { mentions: [external/org_tensorflow, XlaRuntimeError, "Execution of replica {:number} failed"] }] }
      text: JAX
    - when: { mentions: [external/xla/xla] }
      unless: { tensorflow: known }
      text: JAX
    - when: { uses-tensorflow: true }
      text: TensorFlow
