package dev.topn.examples.spark;

import dev.topn.runtime.Ties;
import dev.topn.spark.RecordEncoders;
import dev.topn.spark.SparkTopN;
import java.util.List;
import org.apache.spark.api.java.function.MapFunction;
import org.apache.spark.api.java.function.ReduceFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.Encoders;
import org.apache.spark.sql.SparkSession;
import scala.Tuple2;

/** Each hour's best-selling categories, in batch. */
public final class HourlySales {
  private static final List<Sale> SALES =
      List.of(
          new Sale(0, "cat26", 30.9),
          new Sale(0, "cat13", 22.1),
          new Sale(0, "cat95", 19.6),
          new Sale(0, "cat105", 1.3),
          new Sale(1, "cat67", 28.5),
          new Sale(1, "cat4", 26.8),
          new Sale(1, "cat13", 12.6),
          new Sale(1, "cat23", 5.3),
          new Sale(2, "cat56", 39.6),
          new Sale(2, "cat40", 29.7),
          new Sale(2, "cat187", 27.9),
          new Sale(2, "cat68", 9.8),
          new Sale(3, "cat8", 35.6));

  void main() {
    SparkSession spark = LocalSpark.start();
    Encoder<Sale> encoder = RecordEncoders.of(Sale.class);
    Dataset<Sale> sales = spark.createDataset(SALES, encoder);

    IO.println("The top three of each hour:");
    Dataset<Sale> top = SparkTopN.select(sales, SaleTopN.highest(), 3);
    top.orderBy("hour", "total").collectAsList().forEach(IO::println);

    IO.println("The best of each hour, with row_number, rank and dense_rank:");
    SparkTopN.rank(sales, SaleTopN.highest(), 1, Ties.RANK)
        .orderBy("hour")
        .collectAsList()
        .forEach(IO::println);

    // The casts choose Spark's Java overloads over its Scala ones.
    IO.println("The same with groupByKey and reduceGroups:");
    sales
        .groupByKey((MapFunction<Sale, Integer>) SaleTopN::key, Encoders.INT())
        .reduceGroups((ReduceFunction<Sale>) SaleTopN::max)
        .map((MapFunction<Tuple2<Integer, Sale>, Sale>) Tuple2::_2, encoder)
        .orderBy("hour")
        .collectAsList()
        .forEach(IO::println);

    spark.stop();
  }
}
