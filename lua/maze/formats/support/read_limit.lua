-- The most bytes that are read as one map: 128 MiB.
return 134217728
