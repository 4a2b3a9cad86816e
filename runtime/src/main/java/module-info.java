/** All that a module with TopN annotations needs to require. */
module dev.topn.runtime {
  requires transitive dev.topn.annotations;
  requires static com.esotericsoftware.kryo;
  requires static com.fasterxml.jackson.annotation;
  requires static org.jspecify;

  exports dev.topn.runtime;
  exports dev.topn.runtime.kernel;
  exports dev.topn.runtime.spi;

  // Kryo and Jackson create the results.
  opens dev.topn.runtime.internal.results;
}
