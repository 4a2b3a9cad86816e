package dev.topn.spark.internal.planning;

import static dev.topn.spark.internal.ScalaCollections.toList;
import static dev.topn.spark.internal.ScalaCollections.toSeq;

import dev.topn.spark.internal.decoder.ColumnBinding;
import dev.topn.spark.internal.decoder.ColumnMatcher;
import dev.topn.spark.internal.execution.RankingFunction;
import dev.topn.spark.internal.execution.RankingFunction.Kind;
import dev.topn.spark.internal.execution.RankingOrder;
import dev.topn.spark.internal.execution.RankingSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.catalyst.expressions.Alias;
import org.apache.spark.sql.catalyst.expressions.Ascending$;
import org.apache.spark.sql.catalyst.expressions.Attribute;
import org.apache.spark.sql.catalyst.expressions.CurrentRow$;
import org.apache.spark.sql.catalyst.expressions.Expression;
import org.apache.spark.sql.catalyst.expressions.Literal;
import org.apache.spark.sql.catalyst.expressions.NamedExpression;
import org.apache.spark.sql.catalyst.expressions.RowFrame$;
import org.apache.spark.sql.catalyst.expressions.SortOrder;
import org.apache.spark.sql.catalyst.expressions.SortOrder$;
import org.apache.spark.sql.catalyst.expressions.SpecifiedWindowFrame;
import org.apache.spark.sql.catalyst.expressions.UnboundedPreceding$;
import org.apache.spark.sql.catalyst.expressions.WindowExpression;
import org.apache.spark.sql.catalyst.expressions.WindowFrame;
import org.apache.spark.sql.catalyst.expressions.WindowSpecDefinition;
import org.apache.spark.sql.catalyst.plans.logical.Filter;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import org.apache.spark.sql.catalyst.plans.logical.Project;
import org.apache.spark.sql.catalyst.plans.logical.Window;
import scala.Option;
import scala.collection.immutable.Seq;

/**
 * Builds the logical plan of {@code select} and {@code rank}: a {@code Filter} over a {@code
 * Window} that is ordered by a {@link RankingOrder}. So every analyzer and optimizer rule for
 * windows applies unchanged, and {@link RankingStrategy} then replaces the window.
 */
public final class RankingPlans {
  private static final List<Kind> NUMBERS = List.of(Kind.ROW_NUMBER, Kind.RANK, Kind.DENSE_RANK);

  private RankingPlans() {}

  /** Returns the top rows of a Dataset that is read through its own encoder. */
  public static <T> Dataset<Row> rankByEncoder(
      Dataset<T> rows, RankingSpec<T> spec, boolean addsNumbers) {
    return createPlan(
        rows,
        spec,
        () -> ColumnBinding.create(rows.encoder(), rows.schema(), spec.ranking()),
        addsNumbers);
  }

  /** Returns the top rows of a DataFrame that is read as a record or bean. */
  public static <T> Dataset<Row> rankByClass(
      Dataset<Row> rows, Class<T> type, RankingSpec<T> spec, boolean addsNumbers) {
    return createPlan(
        rows,
        spec,
        () -> ColumnMatcher.bindColumns(type, rows.schema(), spec.ranking()),
        addsNumbers);
  }

  private static <T> Dataset<Row> createPlan(
      Dataset<?> rows,
      RankingSpec<T> spec,
      Supplier<ColumnBinding<T>> bindColumns,
      boolean addsNumbers) {
    List<Kind> numbers = addsNumbers ? NUMBERS : List.of();
    validateInput(rows, numbers);
    var session = (org.apache.spark.sql.classic.SparkSession) rows.sparkSession();
    // Binding reads the active session's settings, such as its time zone.
    ColumnBinding<T> binding = session.withActive(bindColumns::get);
    RankingStrategy.register(session);

    LogicalPlan input = rows.queryExecution().commandExecuted();
    List<Attribute> columns = toList(input.output());
    Seq<Expression> partitionSpec = selectColumns(columns, binding.keyOrdinals());
    RankingOrder order =
        new RankingOrder(spec, binding.decoder(), selectColumns(columns, binding.rankedOrdinals()));
    Seq<SortOrder> orderSpec =
        toSeq(List.of(SortOrder$.MODULE$.apply(order, Ascending$.MODULE$, toSeq(List.of()))));

    List<NamedExpression> functions =
        Stream.concat(Stream.of(Kind.IS_TOP_N), numbers.stream())
            .map(kind -> createFunction(kind, partitionSpec, orderSpec))
            .toList();
    LogicalPlan window =
        new Window(toSeq(functions), partitionSpec, orderSpec, input, Option.empty());
    Expression isTopN = spec.n() > 0 ? functions.getFirst().toAttribute() : Literal.FalseLiteral();
    List<NamedExpression> output = new ArrayList<>(columns);
    functions.stream().skip(1).forEach(number -> output.add(number.toAttribute()));
    return org.apache.spark.sql.classic.Dataset.ofRows(
        session, new Project(toSeq(output), new Filter(isTopN, window)));
  }

  private static Seq<Expression> selectColumns(List<Attribute> columns, List<Integer> ordinals) {
    return toSeq(ordinals.stream().<Expression>map(columns::get).toList());
  }

  private static NamedExpression createFunction(
      Kind kind, Seq<Expression> partitionSpec, Seq<SortOrder> orderSpec) {
    WindowFrame frame =
        new SpecifiedWindowFrame(
            RowFrame$.MODULE$, UnboundedPreceding$.MODULE$, CurrentRow$.MODULE$);
    return new Alias(
        new WindowExpression(
            new RankingFunction(kind).toAggregateExpression(),
            new WindowSpecDefinition(partitionSpec, orderSpec, frame)),
        kind.getColumnName(),
        NamedExpression.newExprId(),
        toSeq(List.of()),
        Option.empty(),
        toSeq(List.of()));
  }

  private static void validateInput(Dataset<?> rows, List<Kind> numbers) {
    if (rows.isStreaming()) {
      throw new IllegalArgumentException(
          "A stream has no last row to rank up to. Use SparkTopN.column or aggregator, or foreachBatch.");
    }
    List<String> addedColumns = numbers.stream().map(Kind::getColumnName).toList();
    boolean isCaseSensitive =
        Boolean.parseBoolean(rows.sparkSession().conf().get("spark.sql.caseSensitive"));
    for (String column : rows.columns()) {
      if (addedColumns.stream()
          .anyMatch(isCaseSensitive ? column::equals : column::equalsIgnoreCase)) {
        throw new IllegalArgumentException(
            "The input has a column %s, and rank adds %s. Rename or drop it, or use select."
                .formatted(column, addedColumns));
      }
    }
  }
}
