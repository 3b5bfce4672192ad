# The compute capability of NVIDIA GPUs, by the shortest name that people write for each. The longest key that a name
# holds as whole words wins, so "RTX 4070" also covers the Ti, SUPER and laptop models. A name that was used for several
# generations ("RTX 6000", "GT 730") has no row of its own.
#
# https://developer.nvidia.com/cuda-gpus
# https://developer.nvidia.com/cuda-legacy-gpus
# For cards that those pages leave out:
# https://en.wikipedia.org/wiki/CUDA#GPUs_supported
# https://github.com/NVIDIA/open-gpu-kernel-modules#compatible-gpus (by the chip in the PCI id)
tables:
  nvidia-gpu:
    keys: name
    rows:
      GB10: { capability: "12.1" }
      DGX Spark: { capability: "12.1" }
      RTX 5090: { capability: "12.0" }
      RTX 5080: { capability: "12.0" }
      RTX 5070: { capability: "12.0" }
      RTX 5060: { capability: "12.0" }
      RTX 5050: { capability: "12.0" }
      RTX PRO 6000: { capability: "12.0" }
      RTX 6000 Blackwell: { capability: "12.0" }
      RTX PRO 5000: { capability: "12.0" }
      RTX PRO 4500: { capability: "12.0" }
      RTX PRO 4000: { capability: "12.0" }
      RTX PRO 2000: { capability: "12.0" }
      RTX 5090D: { capability: "12.0" }
      Jetson T5000: { capability: "11.0" }
      Jetson T4000: { capability: "11.0" }
      AGX Thor: { capability: "11.0" }
      Jetson Thor: { capability: "11.0" }
      GB300: { capability: "10.3" }
      B300: { capability: "10.3" }
      GB200: { capability: "10.0" }
      B200: { capability: "10.0" }
      B100: { capability: "10.0" }
      GH200: { capability: "9.0" }
      H200: { capability: "9.0" }
      H100: { capability: "9.0" }
      H800: { capability: "9.0" }
      H20: { capability: "9.0" }
      L4: { capability: "8.9" }
      L40: { capability: "8.9" }
      L40S: { capability: "8.9" }
      RTX 6000 Ada: { capability: "8.9" }
      RTX 5000 Ada: { capability: "8.9" }
      RTX 4500 Ada: { capability: "8.9" }
      RTX 4000 Ada: { capability: "8.9" }
      RTX 4000 SFF Ada: { capability: "8.9" }
      RTX 2000 Ada: { capability: "8.9" }
      RTX 4090: { capability: "8.9" }
      RTX 4080: { capability: "8.9" }
      RTX 4070: { capability: "8.9" }
      RTX 4060: { capability: "8.9" }
      RTX 4050: { capability: "8.9" }
      L20: { capability: "8.9" }
      RTX 5880: { capability: "8.9" }
      RTX 3500 Ada: { capability: "8.9" }
      RTX 4090D: { capability: "8.9" }
      RTX 3050 A Laptop: { capability: "8.9" }
      Orin: { capability: "8.7" }
      A40: { capability: "8.6" }
      A10: { capability: "8.6" }
      A16: { capability: "8.6" }
      A2: { capability: "8.6" }
      A6000: { capability: "8.6" }
      A5000: { capability: "8.6" }
      A4000: { capability: "8.6" }
      A3000: { capability: "8.6" }
      A2000: { capability: "8.6" }
      RTX 3090: { capability: "8.6" }
      RTX 3080: { capability: "8.6" }
      RTX 3070: { capability: "8.6" }
      RTX 3060: { capability: "8.6" }
      RTX 3050: { capability: "8.6" }
      A10G: { capability: "8.6" }
      A5500: { capability: "8.6" }
      A4500: { capability: "8.6" }
      RTX A1000: { capability: "8.6" }
      RTX A500: { capability: "8.6" }
      RTX 2050: { capability: "8.6" }
      MX570: { capability: "8.6" }
      A100: { capability: "8.0" }
      A30: { capability: "8.0" }
      A800: { capability: "8.0" }
      T4: { capability: "7.5" }
      RTX 8000: { capability: "7.5" }
      Quadro RTX 6000: { capability: "7.5" }
      Quadro RTX 5000: { capability: "7.5" }
      Quadro RTX 4000: { capability: "7.5" }
      Quadro RTX 3000: { capability: "7.5" }
      T2000: { capability: "7.5" }
      T1200: { capability: "7.5" }
      T1000: { capability: "7.5" }
      T600: { capability: "7.5" }
      T500: { capability: "7.5" }
      T400: { capability: "7.5" }
      GTX 1650: { capability: "7.5" }
      TITAN RTX: { capability: "7.5" }
      RTX 2080: { capability: "7.5" }
      RTX 2070: { capability: "7.5" }
      RTX 2060: { capability: "7.5" }
      T4G: { capability: "7.5" }
      GTX 1660: { capability: "7.5" }
      MX450: { capability: "7.5" }
      MX550: { capability: "7.5" }
      Xavier: { capability: "7.2" }
      V100: { capability: "7.0" }
      GV100: { capability: "7.0" }
      TITAN V: { capability: "7.0" }
      V100S: { capability: "7.0" }
      Jetson TX2: { capability: "6.2" }
      P40: { capability: "6.1" }
      P4: { capability: "6.1" }
      P6000: { capability: "6.1" }
      P5200: { capability: "6.1" }
      P5000: { capability: "6.1" }
      P4200: { capability: "6.1" }
      P4000: { capability: "6.1" }
      P3200: { capability: "6.1" }
      P3000: { capability: "6.1" }
      P2200: { capability: "6.1" }
      P2000: { capability: "6.1" }
      P1000: { capability: "6.1" }
      Quadro P620: { capability: "6.1" }
      Quadro P600: { capability: "6.1" }
      Quadro P500: { capability: "6.1" }
      Quadro P400: { capability: "6.1" }
      TITAN Xp: { capability: "6.1" }
      # A bare "TITAN X" is either the Maxwell card or the Pascal one.
      TITAN X (Pascal): { capability: "6.1" }
      GTX 1080: { capability: "6.1" }
      GTX 1070: { capability: "6.1" }
      GTX 1060: { capability: "6.1" }
      GTX 1050: { capability: "6.1" }
      GT 1030: { capability: "6.1" }
      MX150: { capability: "6.1" }
      MX230: { capability: "6.1" }
      MX250: { capability: "6.1" }
      MX330: { capability: "6.1" }
      MX350: { capability: "6.1" }
      Quadro P520: { capability: "6.1" }
      P100: { capability: "6.0" }
      GP100: { capability: "6.0" }
      Jetson Nano: { capability: "5.3" }
      Jetson TX1: { capability: "5.3" }
      M60: { capability: "5.2" }
      M40: { capability: "5.2" }
      M6000: { capability: "5.2" }
      M5000: { capability: "5.2" }
      M4000: { capability: "5.2" }
      M2000: { capability: "5.2" }
      M2200: { capability: "5.2" }
      GTX TITAN X: { capability: "5.2" }
      GTX TITAN Xp: { capability: "6.1" }
      GTX 980: { capability: "5.2" }
      GTX 970: { capability: "5.2" }
      GTX 960: { capability: "5.2" }
      GTX 950: { capability: "5.2" }
      GTX 980M: { capability: "5.2" }
      GTX 970M: { capability: "5.2" }
      GTX 965M: { capability: "5.2" }
      K2200: { capability: "5.0" }
      K1200: { capability: "5.0" }
      Quadro K620: { capability: "5.0" }
      M1200: { capability: "5.0" }
      Quadro M520: { capability: "5.0" }
      M5000M: { capability: "5.0" }
      M4000M: { capability: "5.0" }
      M3000M: { capability: "5.0" }
      M2000M: { capability: "5.0" }
      M1000M: { capability: "5.0" }
      GTX 750: { capability: "5.0" }
      GTX 960M: { capability: "5.0" }
      GTX 950M: { capability: "5.0" }
      940M: { capability: "5.0" }
      930M: { capability: "5.0" }
      GTX 850M: { capability: "5.0" }
      840M: { capability: "5.0" }
      830M: { capability: "5.0" }
      GTX 860M: { capability: "5.0" }
      Tesla M10: { capability: "5.0" }
      K80: { capability: "3.7" }
      K40: { capability: "3.5" }
      K20: { capability: "3.5" }
      K6000: { capability: "3.5" }
      K5200: { capability: "3.5" }
      TITAN Z: { capability: "3.5" }
      TITAN Black: { capability: "3.5" }
      GTX TITAN: { capability: "3.5" }
      GTX 780: { capability: "3.5" }
      GT 720: { capability: "3.5" }
      920M: { capability: "3.5" }
      GT 710: { capability: "3.5" }
      K40m: { capability: "3.5" }
      K40c: { capability: "3.5" }
      K20m: { capability: "3.5" }
      K20c: { capability: "3.5" }
      Jetson TK1: { capability: "3.2" }
      K10: { capability: "3.0" }
      K5000: { capability: "3.0" }
      K4200: { capability: "3.0" }
      K4000: { capability: "3.0" }
      K2000: { capability: "3.0" }
      Quadro K600: { capability: "3.0" }
      Quadro K420: { capability: "3.0" }
      GTX 770: { capability: "3.0" }
      GTX 760: { capability: "3.0" }
      GTX 690: { capability: "3.0" }
      GTX 680: { capability: "3.0" }
      GTX 670: { capability: "3.0" }
      GTX 660: { capability: "3.0" }
      GTX 650: { capability: "3.0" }
      GT 750M: { capability: "3.0" }
      GT 650M: { capability: "3.0" }
      GRID K520: { capability: "3.0" }
