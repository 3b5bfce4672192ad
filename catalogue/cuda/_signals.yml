signals:
  # Later calls on that GPU fail too, each in its own words.
  kernel-crashed: [an illegal memory access, device-side assert triggered]

  shared-memory-set: ["shm{:-|_}size", "ipc{:=|:|} host"]
