id: tensorflow/numpy-too-new
cause: package-mismatch
title: this TensorFlow was made for a NumPy older than 1.20
errors:
  - { regex: 'Cannot convert a symbolic Tensor \(\S*(?:strided_slice|meshgrid/Size)\S*\) to a numpy array', near: Cannot convert a symbolic Tensor }
unless: [{ numpy: "<1.20" }, { tensorflow-version: ">=2.6" }, { python: "<3.7" }]
explanation: >-
  From NumPy 1.20 on, TensorFlow up to 2.5 fails in this way inside its own code, most often in recurrent layers.
  Passing a symbolic tensor to NumPy yourself gives the same error.
workarounds:
  - when: { tensorflow-version: "2.3" }
    text: Install the NumPy that this TensorFlow was made for.
    install: "numpy==1.18.5"
  - unless: [{ python: ">=3.10" }, { tensorflow-version: "2.3" }]
    text: Install the NumPy that this TensorFlow was made for.
    install: "numpy==1.19.5"
  - text: Or upgrade TensorFlow.
    install: "tensorflow>=2.6"
sources:
  - https://github.com/keras-team/keras/issues/14687
examples:
  match:
    - "NotImplementedError: Cannot convert a symbolic Tensor (gru/strided_slice:0) to a numpy array."
  near-miss:
    - "NotImplementedError: Cannot convert a symbolic Tensor (dense/BiasAdd:0) to a numpy array."
    - body: |
        Python 3.6.8, which has no NumPy 1.20.
        NotImplementedError: Cannot convert a symbolic Tensor (lstm/strided_slice:0) to a numpy array.
    - |
      numpy==1.19.5
      NotImplementedError: Cannot convert a symbolic Tensor (gru/strided_slice:0) to a numpy array.
    - |
      tensorflow==2.17.0
      NotImplementedError: Cannot convert a symbolic Tensor (gru/strided_slice:0) to a numpy array.
