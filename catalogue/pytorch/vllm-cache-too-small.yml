id: pytorch/vllm-cache-too-small
cause: gpu-out-of-memory
title:
  - when: { shortage: start }
    text: less GPU memory is free than vLLM claims when it starts
  - when: { shortage: shared }
    text: another process on the GPU uses up this vLLM's share of the memory
  - vLLM has too little GPU memory for this model and context length
errors:
  - "No available memory for the cache blocks"
  - "is larger than the maximum number of tokens that can be stored in KV cache"
  - "is larger than the maximum number of tokens that can be stored in KV cache ({fits:number})"
  - "KV cache is needed, which is larger than the available KV cache memory"
  - "on startup is less than desired GPU memory utilization"
let:
  shortage:
    - { when: { mentions: ["on startup is less than desired"] }, text: start }
    - when:
        mentions: [No available memory for the cache blocks]
        says:
          - "{:second|two|multiple} {:vLLM|} {:instance|instances}"
          - "{:two|multiple} models {:on|in|into} {:the same|one|a single} GPU"
      text: shared
    - cache
explanation:
  - when: { shortage: start }
    text: vLLM claims a fixed share of the whole GPU when it starts, and other processes already hold part of it.
  - when: { shortage: shared }
    text: Many releases count the memory that other processes hold against `--gpu-memory-utilization`, which leaves a second instance none for its KV cache.
  - vLLM loads the weights, and what is left of its share of the GPU must hold the KV cache for one request of the full context length.
workarounds:
  - when: { shortage: start }
    text: Stop the other processes, or lower `--gpu-memory-utilization` to the share that is free.
  - when: { shortage: shared }
    text: Start the instances one after the other, and raise `--gpu-memory-utilization` for the later one to cover both.
  - when: { shortage: cache }
    text: Shorten the context to what fits, with `--max-model-len {fits}` or less.
  - when: { shortage: cache, fits: unknown }
    text: Shorten the context with `--max-model-len`.
  - when: { shortage: cache }
    text: If vLLM has the GPU to itself, raise `--gpu-memory-utilization`, up to about 0.95.
    tried: { signal: raised-vllm-memory }
  - unless: { shortage: cache }
    text: See which processes hold the memory.
    run: "{list-gpu-processes}"
  - when: { shortage: cache }
    text: Use a quantized model, or spread it over several GPUs with `--tensor-parallel-size`.
sources:
  - https://github.com/vllm-project/vllm/issues/2418
  - https://github.com/vllm-project/vllm/issues/2248
  - https://github.com/vllm-project/vllm/issues/14376
examples:
  match:
    - body: "ValueError: The model's max seq len (32768) is larger than the maximum number of tokens that can be stored in KV cache (9120)."
      says: ["--max-model-len 9120"]
    - body: "ValueError: Free memory on device (9.1/23.6 GiB) on startup is less than desired GPU memory utilization (0.9, 21.2 GiB)."
      never: ["0.95", "context length"]
    - body: "A second instance on the card stops:\nValueError: No available memory for the cache blocks."
      says: ["cover both"]
      never: ["--max-model-len"]
    - body: "ValueError: No available memory for the cache blocks."
      says: ["--max-model-len"]
      never: ["8192"]
  near-miss:
    - "INFO GPU KV cache size: 181,248 tokens"
