package dev.topn.spark;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.plans.logical.Command;
import org.apache.spark.sql.connector.catalog.Column;
import org.apache.spark.sql.connector.catalog.SupportsRead;
import org.apache.spark.sql.connector.catalog.SupportsRowLevelOperations;
import org.apache.spark.sql.connector.catalog.SupportsWrite;
import org.apache.spark.sql.connector.catalog.TableCapability;
import org.apache.spark.sql.connector.read.Batch;
import org.apache.spark.sql.connector.read.InputPartition;
import org.apache.spark.sql.connector.read.PartitionReader;
import org.apache.spark.sql.connector.read.PartitionReaderFactory;
import org.apache.spark.sql.connector.read.Scan;
import org.apache.spark.sql.connector.read.ScanBuilder;
import org.apache.spark.sql.connector.write.BatchWrite;
import org.apache.spark.sql.connector.write.DataWriter;
import org.apache.spark.sql.connector.write.DataWriterFactory;
import org.apache.spark.sql.connector.write.LogicalWriteInfo;
import org.apache.spark.sql.connector.write.PhysicalWriteInfo;
import org.apache.spark.sql.connector.write.RowLevelOperation;
import org.apache.spark.sql.connector.write.RowLevelOperationBuilder;
import org.apache.spark.sql.connector.write.RowLevelOperationInfo;
import org.apache.spark.sql.connector.write.Write;
import org.apache.spark.sql.connector.write.WriteBuilder;
import org.apache.spark.sql.connector.write.WriterCommitMessage;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;
import org.apache.spark.sql.util.CaseInsensitiveStringMap;

/** An in-memory table of {@code (id, version)}. Every write replaces all of its rows. */
final class CopyOnWriteTable implements SupportsRead, SupportsWrite, SupportsRowLevelOperations {
  private List<InternalRow> rows = List.of();

  @Override
  public String name() {
    return "target";
  }

  @Override
  public Column[] columns() {
    return new Column[] {
      Column.create("id", DataTypes.LongType), Column.create("version", DataTypes.LongType)
    };
  }

  @Override
  public Set<TableCapability> capabilities() {
    return Set.of(TableCapability.BATCH_READ, TableCapability.BATCH_WRITE);
  }

  @Override
  public ScanBuilder newScanBuilder(CaseInsensitiveStringMap options) {
    return () -> new Snapshot(rows);
  }

  @Override
  public WriteBuilder newWriteBuilder(LogicalWriteInfo info) {
    return new Replacement();
  }

  @Override
  public RowLevelOperationBuilder newRowLevelOperationBuilder(RowLevelOperationInfo operation) {
    return () ->
        new RowLevelOperation() {
          @Override
          public Command command() {
            return operation.command();
          }

          @Override
          public ScanBuilder newScanBuilder(CaseInsensitiveStringMap options) {
            return CopyOnWriteTable.this.newScanBuilder(options);
          }

          @Override
          public WriteBuilder newWriteBuilder(LogicalWriteInfo info) {
            return new Replacement();
          }
        };
  }

  private record Snapshot(List<InternalRow> rows)
      implements Scan, Batch, InputPartition, WriterCommitMessage {
    @Override
    public StructType readSchema() {
      return StructType.fromDDL("id BIGINT, version BIGINT");
    }

    @Override
    public Batch toBatch() {
      return this;
    }

    @Override
    public InputPartition[] planInputPartitions() {
      return new InputPartition[] {this};
    }

    @Override
    public PartitionReaderFactory createReaderFactory() {
      return partition -> new Reader(new ArrayDeque<>(((Snapshot) partition).rows()));
    }
  }

  private static final class Reader implements PartitionReader<InternalRow> {
    private final Queue<InternalRow> remaining;
    private InternalRow current;

    Reader(Queue<InternalRow> remaining) {
      this.remaining = remaining;
    }

    @Override
    public boolean next() {
      current = remaining.poll();
      return current != null;
    }

    @Override
    public InternalRow get() {
      return current;
    }

    @Override
    public void close() {}
  }

  private final class Replacement implements WriteBuilder, Write, BatchWrite {
    @Override
    public Write build() {
      return this;
    }

    @Override
    public BatchWrite toBatch() {
      return this;
    }

    @Override
    public DataWriterFactory createBatchWriterFactory(PhysicalWriteInfo info) {
      return (_, _) -> new Writer(new ArrayList<>());
    }

    @Override
    public void commit(WriterCommitMessage[] messages) {
      rows = Stream.of(messages).flatMap(message -> ((Snapshot) message).rows().stream()).toList();
    }

    @Override
    public void abort(WriterCommitMessage[] messages) {}
  }

  private record Writer(List<InternalRow> rows) implements DataWriter<InternalRow> {
    @Override
    public void write(InternalRow row) {
      rows.add(new GenericInternalRow(new Object[] {row.getLong(0), row.getLong(1)}));
    }

    @Override
    public WriterCommitMessage commit() {
      return new Snapshot(rows);
    }

    @Override
    public void abort() {}

    @Override
    public void close() {}
  }
}
