id: tensorflow/made-for-keras-3
cause: package-mismatch
title: the code or the saved model is for Keras 3, and Keras 2 is in use
errors:
  - "Unrecognized keyword arguments: ['batch_shape'"
  - "Unknown dtype policy: 'DTypePolicy'"
  - "parent module keras.src.models.functional cannot be imported"
  - "No module named 'keras.src.models.functional'"
  - "cannot import name 'ops' from 'keras'"
  - "module 'keras' has no attribute 'ops'"
explanation: Keras 2, which comes with TensorFlow up to 2.15, has no `keras.ops` and can't read the files that Keras 3 writes.
workarounds:
  - text: Use a TensorFlow that has Keras 3, and leave `TF_USE_LEGACY_KERAS` unset.
    install: "tensorflow>=2.16"
  - unless: { mentions: ["'ops'"] }
    text: Or train and save the model with the version that has to load it.
sources:
  - https://github.com/tensorflow/tensorflow/issues/64685
examples:
  match:
    - "ValueError: Unrecognized keyword arguments: ['batch_shape']"
    - "ImportError: cannot import name 'ops' from 'keras' (/venv/lib/python3.10/site-packages/keras/__init__.py)"
  near-miss:
    - "ValueError: Unrecognized keyword arguments: ['shpe']"
