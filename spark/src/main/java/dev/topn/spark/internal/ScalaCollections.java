package dev.topn.spark.internal;

import java.util.List;
import scala.collection.immutable.Seq;
import scala.jdk.javaapi.CollectionConverters;

/** Converts between Java lists and the sequences that Catalyst takes. */
public final class ScalaCollections {
  private ScalaCollections() {}

  public static <E> Seq<E> toSeq(List<E> elements) {
    return CollectionConverters.asScala(elements).toList();
  }

  public static <E> List<E> toList(Seq<E> elements) {
    return CollectionConverters.asJava(elements);
  }
}
