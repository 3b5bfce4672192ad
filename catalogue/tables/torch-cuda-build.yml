# The wheel index of each CUDA build.
tables:
  torch-cuda-build:
    keys: version
    rows:
      "11.3": { tag: cu113 }
      "11.6": { tag: cu116 }
      "11.7": { tag: cu117 }
      "11.8": { tag: cu118 }
      "12.1": { tag: cu121 }
      "12.4": { tag: cu124 }
      "12.6": { tag: cu126 }
      "12.8": { tag: cu128 }
      "12.9": { tag: cu129 }
      "13.0": { tag: cu130 }
      "13.2": { tag: cu132 }
      "13.4": { tag: cu134 }
