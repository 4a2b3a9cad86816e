package dev.topn.runtime.internal.support;

import java.util.ArrayList;
import java.util.List;

/** The steps that reverse a change in progress, in case user code throws. */
public final class UndoLog {
  private final List<Runnable> steps = new ArrayList<>();

  public void add(Runnable step) {
    steps.add(step);
  }

  /** Runs the steps, the latest first. */
  public void rollBack() {
    steps.reversed().forEach(Runnable::run);
  }
}
