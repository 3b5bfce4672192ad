id: tensorflow/name-not-in-release
cause: removed-api
title: the code uses a name that your TensorFlow or Keras doesn't have
errors:
  # `private` marks modules that change from release to release, and that people seldom misspell.
  - regex: 'No module named (?:tensorflow\.)?(?P<private>(?:tf_)?keras|tensorflow_core|tensorflow_estimator)\.\w'
    near: No module named
  - regex: '(?:module|cannot import name \w+ from) (?:tensorflow\.|keras\.(?:_tf_keras|api\._v2)\.)?keras\.(?:api\.)?(?P<private>backend|src|engine|legacy|saving|utils\.\w+)\b(?:\S* has no attribute|\S* \(|\S*$)'
    near: keras.
  - regex: '(?:module|cannot import name \w+ from) (?:keras|tensorflow(?:_core)?)(?:\.[\w.]+)?(?: has no attribute| \(|$)'
    near: "{:keras|tensorflow}"
# A public name may simply be misspelt, unless it is an installed package that asks for it.
when:
  any:
    - private: known
    - mentions:
        # Well-known names, which some releases have only under `tensorflow.keras` or not at all.
        - "{:name|attribute} {:__version__|get_file|get_custom_objects|get_source_inputs|normalize|print_summary|np_utils|layer_utils|conv_utils|data_utils}"
        - "{:name|attribute} {:Adam|Adadelta|Adagrad|Adamax|Nadam|RMSprop|SGD|adam|rmsprop|sgd|adam_v2}"
        - "{:name|attribute} {:Merge|merge|CuDNNLSTM|CuDNNGRU|Deconvolution2D|Highway|MaxoutDense|TimeDistributedDense|Graph|LayerNormalization|BatchNormalization}"
        - "{:name|attribute} {:VGG16|VGG19|ResNet50|InceptionV3|MobileNetV2|Xception|_obtain_input_shape|mean_squared_error|mean_absolute_error}"
        - { regex: '(?:site|dist)-packages[/\\](?:[a-jl-su-z]|k[^e]|t[^e]|tensorflow_[^c]|keras_)\w*[/\\]\S+\.py,? (?:line \d+, )?in <module>', near: "-packages" }
unless:
  - mentions: [Failed to load the native TensorFlow runtime, partially initialized module, unknown location, AutoGraph could not transform]
  # Every release has it, so the install is broken or hidden.
  - mentions: [module tensorflow has no attribute __version__]
  - frozen-program: true
  # The plural, misspelt.
  - mentions: [{ near: No module named, regex: 'no module named (?:tensorflow\.)?keras\.(?:model|layer|optimizer|callback|dataset|util|application)\b' }]
yields-to:
  - tensorflow/keras-removed-api
  - tensorflow/keras-name-not-yet-added
  - tensorflow/version-0-api
  - tensorflow/version-1-api
  - tensorflow/api-not-yet-added
  - tensorflow/contrib-removed
  - tensorflow/estimator-removed
  - tensorflow/private-api-changed
  - package-mismatch
  - numpy-abi
explanation: >-
  Keras and TensorFlow have moved many names, above all in 2.0, 2.13 and 2.16 (Keras 3). The code that fails was
  probably written for another release.{last-file}
workarounds:
  - when: { mentions: [{ near: keras.src, regex: 'no module named keras\.src(?:$|[^.\w])' }] }
    text: The code or the saved model is from Keras 2.13 or later, so upgrade. A pickled model needs the release that saved it.
    install: "tensorflow>=2.13,<2.16"
  - text: Install the TensorFlow and Keras that the project names, or those of its time, in a new environment. Code for Keras 2 needs TensorFlow 2.15 or older.
  - text: Or change that code. Many names that `keras` has lost are still under `tensorflow.keras`.
  - text: Check that Keras fits TensorFlow. From 2.6 to 2.15 the two have the same minor version, and later ones use Keras 3.
    run: pip show tensorflow keras
sources:
  - https://github.com/keras-team/keras/tags
  - https://github.com/LambdaLabsML/examples/issues/56
examples:
  match:
    - "AttributeError: module 'keras.backend' has no attribute 'is_tensor'"
    - "ModuleNotFoundError: No module named 'keras.saving.pickle_utils'"
    - |
      File "/opt/env/lib/python3.11/site-packages/somemodel/layers.py", line 4, in <module>
      ImportError: cannot import name 'get_source_inputs' from 'keras.layers' (/opt/env/lib/python3.11/site-packages/keras/layers/__init__.py)
    - "AttributeError: module 'keras.utils' has no attribute 'get_file'"
  near-miss:
    - "AttributeError: module 'tensorflow' has no attribute '__version__'"
    - "AttributeError: module 'tensorflow.keras.layers' has no attribute 'Dence'"
    - "ModuleNotFoundError: No module named 'keras'"
    - "ModuleNotFoundError: No module named 'tensorflow.keras.model'"
    - body: |
        The program that PyInstaller made stops with
        ModuleNotFoundError: No module named 'tensorflow_core.python'
    - "AttributeError: partially initialized module 'keras.backend' has no attribute 'is_tensor'"
