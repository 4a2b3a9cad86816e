package dev.topn.processor.read;

import dev.topn.processor.model.RankingModel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of reading a type.
 *
 * @param model what to generate; null if there are errors, or the type is only for subtypes
 * @param errors all that is wrong with the type
 */
public record ReadResult(@Nullable RankingModel model, List<ValidationError> errors) {}
