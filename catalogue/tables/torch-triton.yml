# The Triton that each torch compiles with on Windows. https://github.com/woct0rdho/triton-windows
tables:
  torch-triton:
    keys: version
    rows:
      ">=2.4 <2.6": { series: "3.1" }
      "2.6": { series: "3.2" }
      "2.7": { series: "3.3" }
      "2.8": { series: "3.4" }
      "2.9": { series: "3.5" }
      "2.10": { series: "3.6" }
