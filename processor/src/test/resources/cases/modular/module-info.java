/** Requires nothing else. */
module shop {
  requires dev.topn.runtime;

  exports shop;
}
