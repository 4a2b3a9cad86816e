/** The annotations that the TopN processor reads. */
module dev.topn.annotations {
  requires static org.jspecify;

  exports dev.topn.annotations;
}
