id: cuda/nccl-network
cause: nccl-failure
title:
  - when: { remote: known }
    text: another rank has exited, or NCCL can't reach it
  - NCCL can't reach the other processes over the network
errors:
  - no socket interface found
  - "socket{:StartConnect|PollConnect|Progress|ProgressOpt|FinalizeAccept}: {:Connect|Connection closed|Call to recv|exceeded|wrong type}"
  - "ncclOsSocket{:StartConnect|PollConnect}: connect to {:path} {:failed|returned}"
  - "ncclOsSocketPollConnect to {:path} failed"
  - "ncclOsSocketProgressOpt: Call to {:recv from|send to}"
  - "ncclOsSocketTryAccept: {:Accept failed|exceeded error retry count}"
  - "Call to ibv_{:reg_mr|reg_mr_iova2|create_qp|create_cq|modify_qp} failed"
  - "NET/IB{:/GIN|}: Got completion"
  - "NCCL WARN Call to {:write|recv|send|connect|accept} failed"
  - "NCCL WARN {:Bootstrap Root|Proxy Call to rank}"
  - "Failed to execute operation Connect from rank"
clues:
  - "{remote:remote process exited} or there was a network error"
  - "{remote:ncclRemoteError}"
  - "NCCL WARN {:Connect to|Net : Connection closed|Net : Call to recv|NET/IB|NET/Socket}"
  - "NCCL WARN NET/IB : {absent:No device found}"
  - "{:ncclOsSocket|socket}{:StartConnect|PollConnect}: connect {:text}, {retry:retrying}"
when: { mentions: [NCCL, "nccl{:word}", Bootstrap] }
unless:
  # Without InfiniBand, NCCL says so and uses sockets.
  - absent: known
  # A rank that starts early tries again until the others listen.
  - retry: known
yields-to: [gpu-out-of-memory, cuda/nccl-shared-memory]
explanation: >-
  NCCL chooses a network interface by itself, and may take one that the other processes can't reach, such as Docker's
  bridge. If the job had been running for a while, it is more likely that another rank crashed first.
workarounds:
  - when: { remote: known }
    text: Look for an earlier error in the other ranks' logs.
  - when: { mentions: ["Call to ibv_{:reg_mr|reg_mr_iova2|create_qp|create_cq} failed"] }
    text: InfiniBand needs locked memory. In Docker, add `--ulimit memlock=-1`; elsewhere, raise the limit.
    run: ulimit -l unlimited
    unless: { os: windows }
    tried: ["memlock=-1", ulimit -l unlimited]
  - text: Set `NCCL_SOCKET_IFNAME` on each node to the interface that joins them (`lo` on a single machine). This lists the interfaces.
    run: ip -brief address
    unless: { os: windows }
    tried: ["NCCL_SOCKET_IFNAME="]
  - text: As a test, turn off InfiniBand, and have NCCL say what it chooses.
    run: export NCCL_IB_DISABLE=1 NCCL_DEBUG=INFO
  - unless: { remote: known }
    text: Look for an earlier error in the other ranks' logs.
sources:
  - https://github.com/NVIDIA/nccl/blob/master/docs/userguide/source/troubleshooting/networking_troubleshooting.rst
examples:
  match:
    - "node1:41:41 [0] bootstrap.cc:45 NCCL WARN Bootstrap : no socket interface found"
    - "DistBackendError: NCCL error: remote process exited or there was a network error, NCCL version 2.20.5"
    - "include/socket.h 398 NCCL WARN Call to write failed : Connection reset by peer."
    - body: "torch.distributed.DistBackendError: ncclRemoteError: A call failed."
      says: ["another rank has exited"]
    - "os/linux.cc:288 NCCL WARN ncclOsSocketPollConnect: connect to 10.0.0.2<40123> returned Connection refused, exceeded error retry count after 35 attempts"
    - "os/linux.cc:328 NCCL WARN ncclOsSocketPollConnect to 10.0.0.2<40123> failed with error Bad file descriptor"
    - "os/linux.cc:362 NCCL WARN ncclOsSocketProgressOpt: Call to recv from 10.0.0.2<40123> failed : Connection reset by peer"
    - "os/linux.cc:204 NCCL WARN ncclOsSocketTryAccept: Accept failed: Too many open files"
    - "transport/net_ib/gin.cc:749 NCCL WARN NET/IB/GIN: Got completion from peer 10.0.0.2<40123> with status=12"
  near-miss:
    - "NCCL INFO ncclOsSocketPollConnect: connect to 10.0.0.2<40123> returned Connection refused, retrying (1/34) after sleep for 100 msec"
    - "NCCL INFO socketPollConnect: connect returned Connection refused, retrying (1/34) after sleep for 100 msec"
    - "NCCL WARN NET/IB : No device found."
    - "NCCL INFO Bootstrap : Using eth0:10.0.0.2<0>"
    - "The packet sniffer exits with: no socket interface found"
