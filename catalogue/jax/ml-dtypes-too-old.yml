id: jax/ml-dtypes-too-old
cause: package-mismatch
title:
  - "ml_dtypes is older than the {needed} that JAX or another package needs"
  - ml_dtypes is too old
errors:
  - "JAX requires ml_dtypes version {stated:version} or newer"
  - "JAX requires package ml_dtypes>={stated:version}"
  - "module 'ml_dtypes' has no attribute '{type:float8_e3m4|float8_e4m3|float8_e8m0fnu|float4_e2m1fn|float6_e2m3fn|float6_e3m2fn|int2|uint2|int4|uint4|float8_e4m3b11fnuz|float8_e4m3fnuz|float8_e5m2fnuz|int1|uint1}'"
  - "cannot import name '{type:float8_e3m4|float8_e4m3|float8_e8m0fnu|float4_e2m1fn|int4|uint4}' from 'ml_dtypes'"
let:
  needed:
    - "{stated}"
    - { when: { type: [int1, uint1] }, text: "0.6.0" }
    - { when: { type: [int4, uint4, float8_e4m3b11fnuz, float8_e4m3fnuz, float8_e5m2fnuz] }, text: "0.2.0" }
    - { when: { type: known }, text: "0.5.0" }
explanation: >-
  Another package has held ml_dtypes back. Usually that is an older TensorFlow, which pins it, and which may import JAX
  if it is installed.
workarounds:
  - when: { uses-tensorflow: true }
    text: Upgrade TensorFlow together with it.
    install: { packages: [tensorflow, "ml_dtypes>={needed}"], release: newest }
  - text: Upgrade ml_dtypes and restart Python. The installer names any package that objects.
    install: "ml_dtypes>={needed}"
  - when: { uses-tensorflow: true }
    text: If TensorFlow has to stay as it is, install an older JAX, or uninstall JAX if you don't use it.
sources:
  - https://github.com/jax-ml/ml_dtypes/blob/main/CHANGELOG.md
examples:
  match:
    - body: "ValueError: JAX requires ml_dtypes version 0.5 or newer; installed version is 0.4.1."
      says: ['"ml_dtypes>=0.5"']
    - body: "AttributeError: module 'ml_dtypes' has no attribute 'float8_e3m4'"
      says: ['"ml_dtypes>=0.5.0"']
  near-miss:
    - "AttributeError: module 'ml_dtypes' has no attribute 'float8_e4m3b11'"
