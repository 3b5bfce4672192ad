id: pytorch/windows-paging-file
cause: platform-unsupported
title: Windows has too little virtual memory for each process's copy of PyTorch
errors:
  - "[WinError 1455]{:text}Error loading"
  - "The paging file is too small for this operation to complete. Error loading"
when: { any: [{ uses-torch: true }, { mentions: ["torch{:\\|/}lib"] }] }
explanation: On Windows each `DataLoader` worker imports PyTorch anew, and reserves memory for its CUDA libraries. With many workers that exceeds RAM and the paging file together.
workarounds:
  - text: Use fewer workers (`num_workers`, often a `--workers` option), or 0.
    tried: { signal: fewer-workers }
  - text: Let Windows manage the paging file's size, on a drive with room to spare.
    root: true
sources:
  - https://github.com/minimaxir/aitextgen/issues/188
  - https://github.com/thu-ml/tianshou/issues/297
examples:
  match:
    - 'OSError: [WinError 1455] The paging file is too small for this operation to complete. Error loading "C:\app\venv\lib\site-packages\torch\lib\cudnn_cnn_infer64_8.dll" or one of its dependencies.'
  near-miss:
    - "Java HotSpot(TM) 64-Bit Server VM warning: The paging file is too small for this operation to complete"
    - "OSError: [WinError 1455] The paging file is too small for this operation to complete. Error loading \"codec.dll\""
