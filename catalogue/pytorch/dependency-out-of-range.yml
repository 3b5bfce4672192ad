id: pytorch/dependency-out-of-range
cause: package-mismatch
title:
  - "{package} {found} is outside the range that another package accepts"
  - a package is outside the range that another one accepts
errors:
  - ">={low:version},<{high:version} is required for a normal functioning of this module, but found {package:huggingface-hub|huggingface_hub|tokenizers|accelerate|safetensors|peft|numpy|transformers}=={found:version}"
  - ">={low:version} is required for a normal functioning of this module, but found {package:huggingface-hub|huggingface_hub|tokenizers|accelerate|safetensors|peft|numpy|transformers}=={found:version}"
  - "is required for a normal functioning of this module, but found {package:huggingface-hub|huggingface_hub|tokenizers|accelerate|safetensors|peft|numpy|transformers}=={found:version}"
  - "is required for a normal functioning of this module"
let:
  range: [">={low},<{high}", ">={low}"]
explanation: Transformers and Diffusers check their dependencies on import. Usually a later install has replaced one of them.
workarounds:
  - text: Install a release in that range.
    install: "{package}{range}"
  - unless: { low: known }
    text: Install a release in the range that the message gives.
  - text: See which other requirements aren't met.
    run: "pip check"
sources:
  - https://github.com/easydiffusion/easydiffusion/issues/1623
examples:
  match:
    - body: "ImportError: tokenizers>=0.19,<0.20 is required for a normal functioning of this module, but found tokenizers==0.21.0."
      says: [tokenizers 0.21.0]
  near-miss:
    - "Requirement already satisfied: tokenizers>=0.19,<0.20"
