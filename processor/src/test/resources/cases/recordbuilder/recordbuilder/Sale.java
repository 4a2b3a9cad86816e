package recordbuilder;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import io.soabase.recordbuilder.core.RecordBuilder;

@RecordBuilder
@RecordBuilder.Options(builderMode = RecordBuilder.BuilderMode.STANDARD_AND_STAGED)
public record Sale(@GroupBy String shop, @GroupBy int year, @OrderBy long total)
    implements SaleBuilder.With {}
