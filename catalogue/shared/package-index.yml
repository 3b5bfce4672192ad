# What installers say about a package index.
signals:
  # An installer that can't reach the index ends with the same words as one that finds no wheel there.
  index-unreachable: [NewConnectionError, ProxyError, ConnectTimeoutError, CERTIFICATE_VERIFY_FAILED, SSLError]
