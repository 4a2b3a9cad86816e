package dev.topn.processor;

import com.google.auto.service.AutoService;
import dev.topn.processor.read.AnnotationKind;
import dev.topn.processor.read.CopiedAnnotations;
import dev.topn.processor.read.ErrorKind;
import dev.topn.processor.read.Lombok;
import dev.topn.processor.read.Reporter;
import dev.topn.processor.read.ValidationError;
import dev.topn.processor.write.RuntimeNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/**
 * Generates a {@code TopN} class for each type that declares a {@code @GroupBy} or {@code @OrderBy}
 * member.
 *
 * <p>A type with an error is read again in each later round, where another processor may have
 * supplied its missing type or getter. Errors wait for the last round, since the first error ends
 * processing for the good types too.
 */
@AutoService(Processor.class)
public final class TopNProcessor extends AbstractProcessor {
  private final Set<TypeAddress> seen = new HashSet<>();
  private final Set<TypeAddress> deferred = new TreeSet<>();

  /** A compact source file declares a class that has no name, so no later round can find it. */
  private final List<ValidationError> unnamedTypeErrors = new ArrayList<>();

  private @Nullable Generator generator;

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    // Our own marker is claimed too, or -Xlint:processing would warn of it.
    return Set.of(
        AnnotationKind.GROUP_BY.getQualifiedName(),
        AnnotationKind.ORDER_BY.getQualifiedName(),
        AnnotationKind.ORDER_BY.getContainerName(),
        RuntimeNames.GENERATED.canonicalName());
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @SuppressWarnings("DoNotClaimAnnotations") // Unclaimed ones fail -Xlint:all -Werror.
  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    boolean isFirstRound = generator == null;
    if (generator == null) {
      generator = new Generator(processingEnv, seen);
    }
    Elements elements = processingEnv.getElementUtils();
    boolean lombokIsNext = Lombok.willRewrite(round.getRootElements(), elements);
    Set<TypeAddress> pending = new TreeSet<>(deferred);
    for (TypeElement type : findAnnotatedTypes(annotations, round)) {
      TypeAddress address = TypeAddress.of(type, elements);
      if (address.find(elements) == null) {
        unnamedTypeErrors.add(ValidationError.createForType(type, ErrorKind.COMPACT_SOURCE_FILE));
      } else if (seen.add(address)
          && !CopiedAnnotations.isCopy(type, !isFirstRound, processingEnv)) {
        deferred.add(address);
        if (!lombokIsNext || type.getKind() == ElementKind.RECORD) {
          pending.add(address);
        }
      }
    }
    List<ValidationError> errors = new ArrayList<>(unnamedTypeErrors);
    for (TypeAddress address : pending) {
      List<ValidationError> found = generator.generate(address);
      if (found.isEmpty()) {
        deferred.remove(address);
      }
      errors.addAll(found);
    }
    if (round.processingOver()) {
      Reporter.report(errors, processingEnv.getMessager());
    }
    return true;
  }

  private static List<TypeElement> findAnnotatedTypes(
      Set<? extends TypeElement> annotations, RoundEnvironment round) {
    return annotations.stream()
        .filter(
            each -> !each.getQualifiedName().contentEquals(RuntimeNames.GENERATED.canonicalName()))
        .flatMap(annotation -> round.getElementsAnnotatedWith(annotation).stream())
        .map(TypeAddress::findEnclosingType)
        .distinct()
        .toList();
  }
}
