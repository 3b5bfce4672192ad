id: tensorflow/h5py-too-new
cause: package-mismatch
title: this Keras can't read saved models through h5py 3
errors:
  - "'str' object has no attribute 'decode'"
when:
  any:
    - mentions: ["keras_version].decode", "model_config.decode", load_weights_from_hdf5_group, load_model_from_hdf5, _deserialize_model]
    - { uses-tensorflow: true, mentions: [h5py, load_model, load_weights, hdf5_format] }
unless: { tensorflow-version: ">=2.5" }
explanation: h5py 3 returns text where h5py 2 returned bytes, and the Keras of TensorFlow 2.3 and earlier still expects bytes.
workarounds:
  - unless: { python: ">=3.9" }
    text: Install h5py 2.
    install: "h5py<3"
  - text: Or move to TensorFlow 2.5 or later, and its `tf.keras`.
sources:
  - https://github.com/keras-team/keras/issues/14265
examples:
  match:
    - body: |
        original_keras_version = f.attrs['keras_version'].decode('utf8')
        AttributeError: 'str' object has no attribute 'decode'
      says: ['"h5py<3"']
  near-miss:
    - "token = jwt.encode(claims, key).decode()\nAttributeError: 'str' object has no attribute 'decode'"
    - |
      tensorflow==2.17.0
      original_keras_version = f.attrs['keras_version'].decode('utf8')
      AttributeError: 'str' object has no attribute 'decode'
