id: pytorch/torchcodec-mismatch
cause: package-mismatch
title: TorchCodec was built for another PyTorch
errors:
  - "libtorchcodec_{:word}: undefined symbol"
clues:
  - "The PyTorch version ({torch:version}) is not compatible with this version of TorchCodec"
  - "Could not load libtorchcodec"
# The message blames PyTorch and FFmpeg alike, whichever is at fault.
when:
  any:
    - torch-symbol-missing: true
    - { torch: "<2.11", torchcodec: ">=0.11" }
    - { torch: "<2.10", torchcodec: ">=0.10" }
    - { torch: "<2.9", torchcodec: ">=0.8" }
    - { torch: ">=2.9", torchcodec: "<0.8" }
    - { torch: ">=2.10", torchcodec: "<0.10" }
explanation: Up to 0.11, each TorchCodec works with one release of PyTorch, and later ones need PyTorch 2.11. pip doesn't check that.
workarounds:
  - text: Install the TorchCodec for this PyTorch.
    install: "torchcodec{torch-codec[torch].range}"
  - when: { "torch-codec[torch].range": unknown }
    text: Install the TorchCodec that its [table](https://github.com/meta-pytorch/torchcodec#installing-torchcodec) gives for the PyTorch that this prints.
    run: "{torch-check}"
sources:
  - https://github.com/meta-pytorch/torchcodec/blob/main/README.md
examples:
  match:
    - body: |
        RuntimeError: Could not load libtorchcodec. Likely causes:
        2. The PyTorch version (2.8.0+cu128) is not compatible with this version of TorchCodec.
        FFmpeg version 6: libtorchcodec_core6.so: undefined symbol: _ZN3c1013MessageLogger6streamB5cxx11Ev
      says: ["torchcodec>=0.6,<0.8"]
  near-miss:
    - |
      RuntimeError: Could not load libtorchcodec. Likely causes:
      FFmpeg version 7: libavutil.so.59: cannot open shared object file: No such file or directory
