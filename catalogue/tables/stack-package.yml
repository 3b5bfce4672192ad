# The compiled packages of this stack, for which a missing wheel is a known problem. The longest key that a name holds as
# whole words wins, so `tensorflow` also covers `tensorflow-cpu`. `platforms` is given where a common one is left out.
tables:
  stack-package:
    keys: name
    rows:
      jax: { wheels: most }
      jaxlib: { wheels: most }
      jax-metal: { wheels: some, platforms: "macOS" }
      libtpu: { wheels: some, platforms: "Linux" }
      torch: { wheels: most }
      pytorch: { wheels: most }
      torchvision: { wheels: most }
      torchaudio: { wheels: most }
      torchtext: { wheels: most }
      torchcodec: { wheels: most }
      triton: { wheels: some, platforms: "Linux" }
      xformers: { wheels: most }
      flash-attn: { wheels: most }
      bitsandbytes: { wheels: most }
      vllm: { wheels: most }
      tensorflow: { wheels: most }
      tensorflow-text: { wheels: some, platforms: "Linux, macOS and, up to 2.10, Windows" }
      tensorflow-macos: { wheels: some, platforms: "macOS" }
      tensorflow-metal: { wheels: some, platforms: "macOS" }
      tf-nightly: { wheels: most }
      tflite-runtime: { wheels: most }
      onnxruntime: { wheels: most }
      onnxruntime-gpu: { wheels: some, platforms: "Linux and Windows" }
      ctranslate2: { wheels: most }
      tensorrt: { wheels: some, platforms: "Linux and Windows" }
      faiss-gpu: { wheels: some, platforms: "Linux" }
      cupy: { wheels: some, platforms: "Linux and Windows" }
      torchdata: { wheels: most }
      pytorch3d: { wheels: most }
      detectron2: { wheels: most }
      mmcv: { wheels: most }
      dgl: { wheels: most }
      spconv: { wheels: most }
      autoawq: { wheels: most }
      auto-gptq: { wheels: most }
      flashinfer: { wheels: most }
      paddlepaddle: { wheels: most }
      mediapipe: { wheels: most }
      open3d: { wheels: most }
      decord: { wheels: most }
      mlx: { wheels: most }
      nvidia: { wheels: some, platforms: "Linux and, in part, Windows" }
