package dev.topn.processor;

import dev.topn.processor.model.RankingModel;
import dev.topn.processor.read.ErrorKind;
import dev.topn.processor.read.PrivateFieldAnnotations;
import dev.topn.processor.read.RankingReader;
import dev.topn.processor.read.ReadResult;
import dev.topn.processor.read.ValidationError;
import dev.topn.processor.write.RuntimeNames;
import dev.topn.processor.write.SourceWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Writes a type's generated class, unless the type or what surrounds it has an error. */
final class Generator {
  private final ProcessingEnvironment environment;
  private final Elements elements;

  /** The annotated types of this compilation. Any others come from an earlier one. */
  private final Set<TypeAddress> compiling;

  /** The type that each generated class came from. */
  private final Map<TypeAddress, TypeAddress> generatedFrom = new HashMap<>();

  Generator(ProcessingEnvironment environment, Set<TypeAddress> compiling) {
    this.environment = environment;
    this.elements = environment.getElementUtils();
    this.compiling = compiling;
  }

  List<ValidationError> generate(TypeAddress address) {
    TypeElement type = address.require(elements);
    ReadResult result = RankingReader.read(type, environment);
    if (!result.errors().isEmpty()) {
      return result.errors();
    }
    RankingModel model = result.model();
    String privateAnnotations = PrivateFieldAnnotations.describe(type);
    boolean hasRuntime = elements.getTypeElement(RuntimeNames.GENERATED.canonicalName()) != null;
    if (model == null) {
      return privateAnnotations.isEmpty() || !hasRuntime
          ? List.of()
          : write(
              address,
              SourceWriter.writeCompanion(address.toGenerated().type(), privateAnnotations));
    }
    if (!hasRuntime) {
      return List.of(ValidationError.createForType(type, ErrorKind.NO_RUNTIME));
    }
    List<ValidationError> untracked =
        PrivateFieldAnnotations.findUntracked(type, this::isTracked, environment);
    return untracked.isEmpty()
        ? write(
            address,
            SourceWriter.write(
                model, privateAnnotations, name -> address.toPeer(name).find(elements) != null))
        : untracked;
  }

  private List<ValidationError> write(TypeAddress address, String source) {
    TypeElement type = address.require(elements);
    TypeAddress generated = address.toGenerated();
    TypeAddress conflicting =
        generatedFrom.containsKey(generated)
            ? generatedFrom.get(generated)
            : findEarlierCollision(address);
    if (conflicting != null) {
      return List.of(
          ValidationError.createForType(
              type, ErrorKind.NAME_COLLISION, generated.getName(), conflicting.getName()));
    }
    if (generated.find(elements) != null && findMarker(generated).isEmpty()) {
      return List.of(
          ValidationError.createForType(type, ErrorKind.NAME_TAKEN, generated.getName()));
    }
    // One originating element is what lets Gradle run this processor as isolating.
    try (Writer file =
        environment.getFiler().createSourceFile(generated.getName(), type).openWriter()) {
      file.write(source);
    } catch (IOException failure) {
      return List.of(
          ValidationError.createForType(
              type, ErrorKind.CANNOT_WRITE, generated.getName(), failure));
    }
    generatedFrom.put(generated, address);
    return List.of();
  }

  private @Nullable TypeAddress findEarlierCollision(TypeAddress address) {
    return address.findCollidingTypes(elements).stream()
        .filter(other -> !compiling.contains(other))
        .filter(other -> RankingReader.generates(other.require(elements), environment))
        .findFirst()
        .orElse(null);
  }

  private boolean isTracked(TypeElement superclass) {
    TypeAddress address = TypeAddress.of(superclass, elements);
    return compiling.contains(address)
        || findMarker(address.toGenerated())
            .filter(marker -> !marker.getElementValues().isEmpty())
            .isPresent();
  }

  private Optional<? extends AnnotationMirror> findMarker(TypeAddress generated) {
    return Stream.ofNullable(generated.find(elements))
        .flatMap(type -> type.getAnnotationMirrors().stream())
        .filter(mirror ->
            mirror
                .getAnnotationType()
                .asElement()
                .getSimpleName()
                .contentEquals(RuntimeNames.GENERATED.simpleName()))
        .findFirst();
  }
}
