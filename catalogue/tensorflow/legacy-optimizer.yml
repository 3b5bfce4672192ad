id: tensorflow/legacy-optimizer
cause: removed-api
title: the code was written for the optimizers that Keras had before 2.11
errors:
  - is deprecated in the new Keras optimizer
  - "'{:Adam|SGD|RMSprop|Adagrad|Adadelta|Nadam|Adamax}' object has no attribute '{:get_updates|get_gradients|_decayed_lr|_set_hyper|_create_all_weights}'"
  - The optimizer cannot recognize variable
unless: { tensorflow-version: "<2.11" }
explanation: TensorFlow 2.11 replaced Keras's optimizers with new ones, which have no `decay` and none of the old internal methods.
workarounds:
  - unless: { tensorflow-version: ">=2.16" }
    text: Use the old class, such as `tf.keras.optimizers.legacy.Adam`.
  - unless: { tensorflow-version: "<2.16" }
    text: Keras 3 (from TensorFlow 2.16) has dropped the old classes. Install Keras 2, and use `tf_keras.optimizers.legacy`.
    run: "{keras-2-install}"
sources:
  - https://github.com/keras-team/keras/blob/v2.15.0/keras/optimizers/optimizer.py
examples:
  match:
    - "ValueError: decay is deprecated in the new Keras optimizer, please check the docstring for valid arguments"
    - "AttributeError: 'Adam' object has no attribute 'get_updates'"
  near-miss:
    - "AttributeError: 'Adam' object has no attribute 'stpe'"
    - |
      tensorflow==1.15.0
      AttributeError: 'Adam' object has no attribute 'get_updates'
