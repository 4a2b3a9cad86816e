package shop;

import dev.topn.annotations.OrderBy;
import org.jspecify.annotations.Nullable;

record Review(int id, @Nullable String note, @OrderBy double stars) {}
