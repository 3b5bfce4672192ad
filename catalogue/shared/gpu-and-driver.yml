# What the reporter's GPU and driver can run, and advice about them.
flags:
  without-gpu:
    - when: { gpu-vendor: none }
    - when:
        mentions:
          - { signal: has-no-gpu }
          - "{:machine|laptop|computer|workstation|desktop|server|node|system} without {:a |an NVIDIA |any |the |}{:GPU|GPUs}"
          - "CPU{:-| }only {:machine|laptop|computer|server|node|system}"
          - "GPU model and memory: {:not use|not using|not used|no GPU}"
      unless: { gpu-vendor: nvidia }

  nvidia-machine:
    when: { any: [{ gpu-vendor: nvidia }, { nvidia-driver: known }, { cuda: known }] }
    unless: { without-gpu: true }

  # The kernel driver is at fault. An account without access gets "Permission denied" in place of these.
  amdgpu-failed:
    when:
      mentions:
        - ROCk module is NOT loaded
        - amdgpu not found in modules
        - "/dev/kfd read-write: {:No such file|Cannot allocate memory|Bad address|Invalid argument}"
        - kfd not supported on this ASIC

values:
  compute-capability:
    - "{gpu-capability}"
    - "{nvidia-gpu[gpu].capability}"

  max-cuda:
    - "{driver-cuda}"
    - "{driver-branch[nvidia-driver].cuda}"

  where-to-update-driver:
    - when: { wsl: true }
      text: Under WSL, do that in Windows, and install no driver inside Linux.
    - when: { container: true }
      text: Do that on the host, because a container uses the host's driver.
    - when: { cluster: true }
      text: On a cluster, ask the administrators, or choose a node that has a newer one.
    - pip and conda can't do this, because the driver is part of the system.

  list-gpu-processes: nvidia-smi --query-compute-apps=pid,process_name,used_memory --format=csv
