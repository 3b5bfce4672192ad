# What the planner needs to know of the installed TensorFlow (docs/advice.md).
values:
  tensorflow-release-to-keep: "{tensorflow-version}"

  tensorflow-device:
    - when: { any: [{ tensorflow.extra: and-cuda }, { gpu-vendor: nvidia }] }
      unless: { os: [windows, macos] }
      text: cuda

  # Projects pin TensorFlow, so this keeps the reporter's minor release. The extra began with 2.14, but needs TensorRT
  # from another index up to 2.15.0, and 2.16 doesn't find the libraries that it installs.
  tensorflow-gpu-install:
    - when: { tensorflow-version: "2.15" }
      text: pip install "tensorflow[and-cuda]>=2.15.0.post1,<2.16"
    - when: { tensorflow-version: ">=2.17", "tensorflow-release[tensorflow-version].python-min": known }
      text: pip install "tensorflow[and-cuda]=={tensorflow-version:2}.*"
    # No release with the extra runs on these.
    - unless: { python: "<3.9" }
      text: pip install --upgrade "tensorflow[and-cuda]"

  keras-2-install:
    - when: { tensorflow: ">=2.16" }
      text: pip install "tf-keras=={tensorflow:2}.*"
    - pip install tf-keras
