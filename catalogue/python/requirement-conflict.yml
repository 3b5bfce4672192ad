id: python/requirement-conflict
cause: package-mismatch
title:
  - another package doesn't accept {package} {found}
  - the installed packages need different releases of one dependency
clues:
  - "{:requires|has requirement} {package:numpy|protobuf|torch|torchvision|transformers|tokenizers|huggingface-hub|triton}{:<|>|=|~|!}{:text}, but you{:'ll|} have {:word} {found:version} which is incompatible"
when: { uses-models: true }
yields-to: [pytorch/pinned-to-other-torch, jax/requirement-conflict, numpy-abi, no-matching-wheel, removed-api]
explanation: pip installs what each command asks for, and only warns when that breaks the requirements of a package that is already there.
workarounds:
  - text: Name all the packages in one `pip install`, so that pip looks for releases that fit together.
  - text: If the program doesn't use the package that complains, nothing needs doing. If it does and no releases fit, give each its own environment.
sources:
  - https://github.com/PINTO0309/onnx2tf/issues/104
examples:
  match:
    - title: Dependency conflict on install
      body: "tensorflow 2.12.0 requires numpy<1.24,>=1.22, but you have numpy 1.26.4 which is incompatible."
  near-miss:
    - "grpcio-tools 1.62.0 requires protobuf<5.0,>=4.21.6, but you have protobuf 5.27.0 which is incompatible."
