# Which inference server a post is about, and advice in its own options.
values:
  # SGLang's reports list vLLM among their packages.
  inference-server:
    - { when: { mentions: ["sglang{:.launch_server|/srt|.srt}"] }, text: SGLang }
    - { when: { mentions: [vllm] }, text: vLLM }

  server-use-less-memory:
    - when: { inference-server: SGLang }
      text: SGLang reserves most of the GPU for any model, so lower `--mem-fraction-static`. If it happens on long prompts, lower `--chunked-prefill-size`; if while decoding, `--max-running-requests`.
    - when: { inference-server: vLLM }
      text: In vLLM, lower `--max-model-len` or `--max-num-seqs`. If other programs share the GPU, lower `--gpu-memory-utilization` too.

  server-last-resort:
    - when: { inference-server: SGLang }
      text: Save the memory of the CUDA graphs with `--disable-cuda-graph`, or serve a quantized or smaller model.
    - when: { inference-server: vLLM }
      text: Save the memory of the CUDA graphs with `--enforce-eager`, or serve a quantized or smaller model.

  server-split-model:
    - when: { inference-server: SGLang }
      text: If it fails while loading the weights, use a quantized model, or split it over more GPUs with `--tp`. The default is one GPU.
    - when: { inference-server: vLLM }
      text: If it fails while loading the weights, use a quantized model, or split it over more GPUs with `--tensor-parallel-size`. The default is one GPU.
