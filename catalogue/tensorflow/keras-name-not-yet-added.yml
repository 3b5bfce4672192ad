id: tensorflow/keras-name-not-yet-added
cause: removed-api
title:
  - "the code needs Keras {added} or later"
  - the code needs a newer Keras
errors:
  - "cannot import name '{name:word}' from '{:keras|tensorflow.keras}.{:word}'"
  - "module '{:keras|tensorflow.keras}.{:word}' has no attribute '{name:word}'"
let:
  added: "{keras-addition[name].added}"
when: { added: known }
unless: { keras: ">={added}" }
explanation:
  - "{name} came with Keras {added}, so the one that Python imports is probably older."
  - The Keras that Python imports is probably older than this name.
workarounds:
  - when: { added: "<3" }
    text: Upgrade TensorFlow, which brings the Keras of the same version. Stay below 2.16, where Keras 3 breaks older code.
    install: "tensorflow>={added},<2.16"
  - when: { added: "3" }
    text: Upgrade to a TensorFlow that has Keras 3.
    install: "tensorflow>=2.16"
sources:
  - https://github.com/keras-team/keras/tags
examples:
  match:
    - body: "AttributeError: module 'keras.api._v2.keras.optimizers' has no attribute 'AdamW'"
      says: ['"tensorflow==2.15.*"']
  near-miss:
    - "AttributeError: module 'tensorflow.keras.optimizers' has no attribute 'AdanW'"
    - |
      keras==3.6.0
      AttributeError: module 'keras.api._v2.keras.optimizers' has no attribute 'AdamW'
