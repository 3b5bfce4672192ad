id: pytorch/pickled-upsample
cause: removed-api
title: the model was saved whole by a PyTorch from before 1.11
errors:
  - "Upsample' object has no attribute 'recompute_scale_factor"
explanation: A saved layer keeps only the attributes that it had then, and `Upsample` has read a new one since PyTorch 1.11.
workarounds:
  - when: { python: "<3.10" }
    unless: { compute-capability: ">=9" }
    text: Go back to [PyTorch 1.10](https://pytorch.org/get-started/previous-versions/).
  - text: Or, after the model is loaded, set `recompute_scale_factor = None` on each `Upsample` in `model.modules()`. YOLOv5's code has done so since March 2022, so a copy of it needs only an update.
  - unless: [{ python: known }, { compute-capability: ">=9" }]
    text: Or go back to [PyTorch 1.10](https://pytorch.org/get-started/previous-versions/), in an environment with Python 3.9 or older.
sources:
  - https://github.com/ultralytics/yolov5/issues/5499
  - https://github.com/deepcam-cn/yolov5-face/issues/144
examples:
  match:
    - "AttributeError: 'Upsample' object has no attribute 'recompute_scale_factor'"
  near-miss:
    - "UserWarning: The default behavior for interpolate/upsample changed. Set recompute_scale_factor=True to keep it."
