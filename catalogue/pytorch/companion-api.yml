id: pytorch/companion-api
cause: removed-api
title:
  - the code was written for another release of {package}
  - the code was written for another release of a library that it imports
errors:
  - "cannot import name '{name:word}' from '{package:transformers|diffusers|huggingface_hub|accelerate|peft|trl|timm|torchtext|torchmetrics|pytorch_lightning|torch_geometric}'"
  - "cannot import name '{name:word}' from '{package:transformers|diffusers|huggingface_hub|accelerate|peft|trl|timm|torchtext|torchmetrics|pytorch_lightning|torch_geometric}.{:word}'"
  - "No module named '{package:transformers|diffusers|huggingface_hub|timm|torchtext|pytorch_lightning}.{name:word}'"
unless:
  # A broken install, or a file of the reporter's own with the package's name.
  - mentions: ["(unknown location)", "is not a package", "partially initialized module"]
  # Transformers hides these when PyTorch itself fails to import.
  - name: [PreTrainedModel, AutoModel, AutoTokenizer, AutoProcessor, pipeline, Trainer]
yields-to: [package-mismatch, numpy-abi, system-library-too-old, platform-unsupported, cuda-library-mismatch, cuda-library-missing, pytorch/removed-api, pytorch/api-not-yet-added]
explanation:
  - The installed {package} has no {name} in that place. Its names come, move and go between releases, so it is probably newer or older than the code expects.
  - The library's names come, move and go between releases, so it is probably newer or older than the code expects.
workarounds:
  - text: Install the release of `{package}` that the project's requirements name. If they name none, take one from the time of its last commit.
  - text: Or upgrade {the-caller} and `{package}` together.
  - text: This shows which release is installed.
    run: pip show {package}
sources:
  - https://github.com/huggingface/diffusers/issues/11343
  - https://github.com/huggingface/peft/pull/2162
examples:
  match:
    - body: "ImportError: cannot import name 'cached_download' from 'huggingface_hub' (/srv/venv/lib/python3.10/site-packages/huggingface_hub/__init__.py)"
      says: ["pip show huggingface_hub"]
    - "ModuleNotFoundError: No module named 'pytorch_lightning.utilities.distributed'"
  near-miss:
    - "ImportError: cannot import name 'AutoConfig' from 'transformers' (unknown location)"
    - "ModuleNotFoundError: No module named 'transformers'"
    - "ImportError: cannot import name 'PreTrainedModel' from 'transformers'"
