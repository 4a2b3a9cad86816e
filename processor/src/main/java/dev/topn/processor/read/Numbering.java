package dev.topn.processor.read;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts the members of a key, or of one ranking, in order. */
final class Numbering {
  private Numbering() {}

  static List<Member> sort(TypeContext context, List<Member> members, AnnotationKind kind) {
    boolean inRecordOrder =
        kind == AnnotationKind.GROUP_BY
            && members.stream().allMatch(m -> isUnnumberedComponent(context, m));
    if (inRecordOrder) {
      List<String> components = getComponentNames(context);
      return sortBy(
          members, Comparator.comparingInt(member -> components.indexOf(member.getName())));
    }
    check(context, members, kind);
    return sortBy(members, Comparator.comparingInt(member -> member.settings().number()));
  }

  private static void check(TypeContext context, List<Member> members, AnnotationKind kind) {
    Map<Integer, Member> byNumber = new HashMap<>();
    Member unnumbered = null;
    for (Member member : members) {
      int number = member.settings().number();
      Member conflicting = number > 0 ? byNumber.putIfAbsent(number, member) : null;
      if (number < 0) {
        context.report(member.element(), ErrorKind.NEGATIVE_NUMBER, kind);
      } else if (conflicting != null) {
        context.report(
            member.element(),
            ErrorKind.SAME_NUMBER,
            kind,
            ValidationError.getName(conflicting.element()));
      } else if (number == 0 && member.settings().resolved()) {
        unnumbered = unnumbered == null ? member : unnumbered;
      }
    }
    if (unnumbered != null && members.size() > 1) {
      context.report(unnumbered.element(), ErrorKind.UNNUMBERED, kind);
    }
  }

  /** A component's annotation may be on its accessor, hand-written or from an interface. */
  private static boolean isUnnumberedComponent(TypeContext context, Member member) {
    return member.settings().number() == 0
        && !member.isStaticMethod()
        && getComponentNames(context).contains(member.getName());
  }

  private static List<String> getComponentNames(TypeContext context) {
    return context.type.getRecordComponents().stream()
        .map(component -> component.getSimpleName().toString())
        .toList();
  }

  private static List<Member> sortBy(List<Member> members, Comparator<Member> order) {
    return members.stream().sorted(order).toList();
  }
}
