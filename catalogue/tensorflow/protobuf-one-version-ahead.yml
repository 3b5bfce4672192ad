id: tensorflow/protobuf-one-version-ahead
cause: harmless-warning
title: protobuf is one major version ahead of the generated code, which it supports
clues:
  - is exactly one major version older than the runtime version
when: { ml-stack: true }
explanation: >-
  TensorFlow's generated files come from the previous major version of protobuf. That works; the warning is about the
  next one.
workarounds:
  - text: Ignore it, or hide it with `warnings.filterwarnings("ignore", "Protobuf gencode version")` before the import.
sources:
  - https://github.com/tensorflow/tensorflow/issues/98980
examples:
  match:
    - title: Many protobuf warnings on import
      body: "UserWarning: Protobuf gencode version 5.28.3 is exactly one major version older than the runtime version 6.31.1 at tensorflow/core/framework/types.proto."
  near-miss:
    - "UserWarning: Protobuf gencode version 5.28.3 is exactly one major version older than the runtime version 6.31.1 at billing.proto."
