package dev.topn.processor.read;

import com.palantir.javapoet.CodeBlock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** Parts {@code @OrderBy} members by the ranking that they name. */
final class RankingNames {
  private RankingNames() {}

  /** Returns the members of each name, sorted by name. It reports a name that cannot be used. */
  static SortedMap<String, List<Member>> groupByName(TypeContext context, List<Member> members) {
    SortedMap<String, List<Member>> byName = new TreeMap<>();
    for (Member member : members) {
      if (member.kind() == AnnotationKind.ORDER_BY) {
        byName.computeIfAbsent(member.settings().name(), name -> new ArrayList<>()).add(member);
      }
    }
    // Each name becomes a class file, and some file systems ignore case.
    Map<String, String> byUpperCase = new HashMap<>();
    byName.forEach((name, columns) -> {
      Member first = columns.get(0);
      String conflicting = byUpperCase.putIfAbsent(name.toUpperCase(Locale.ROOT), name);
      if (first.settings().resolved() && !name.codePoints().allMatch(RankingNames::isValidInName)) {
        context.report(first.element(), ErrorKind.BAD_NAME, quote(name));
      } else if (conflicting != null) {
        context.report(first.element(), ErrorKind.NAME_CLASH, quote(name), quote(conflicting));
      }
    });
    return byName;
  }

  private static boolean isValidInName(int codePoint) {
    return Character.isJavaIdentifierPart(codePoint) && !Character.isIdentifierIgnorable(codePoint);
  }

  private static String quote(String name) {
    return CodeBlock.of("$S", name).toString();
  }
}
