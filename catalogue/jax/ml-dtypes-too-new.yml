id: jax/ml-dtypes-too-new
cause: package-mismatch
title: ml_dtypes is too new for this jaxlib or TensorFlow
errors:
  - "'ml_dtypes' has no attribute 'float8_e4m3b11'"
  - "has no attribute 'float8_e4m3b11'"
  # The traceback is often cut before its last line.
  - "ml_dtypes.float8_e4m3b11"
  - "'ml_dtypes' has no attribute 'float8_e4mb11'"
explanation: >-
  ml_dtypes 0.3.0 dropped the name `float8_e4m3b11`, which jaxlib and TensorFlow releases from 2023 still use.
workarounds:
  - text: Go back to the last release that has it.
    unless: { python: ">=3.12" }
    install: "ml_dtypes==0.2.0"
  - text: Or upgrade JAX, and TensorFlow if you have it.
    install: { packages: jax, release: newest }
sources:
  - https://github.com/jax-ml/ml_dtypes/blob/main/CHANGELOG.md
examples:
  match:
    - "AttributeError: module 'ml_dtypes' has no attribute 'float8_e4m3b11'. Did you mean: 'float8_e4m3fn'?"
  near-miss:
    - "AttributeError: module 'ml_dtypes' has no attribute 'float8_e4m3b11fnuz'"
