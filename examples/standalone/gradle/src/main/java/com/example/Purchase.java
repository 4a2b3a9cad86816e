package com.example;

import dev.topn.annotations.OrderBy;

public final class Purchase extends Event {
  @OrderBy private final long cents;

  public Purchase(String customer, long cents) {
    super(customer);
    this.cents = cents;
  }

  public long getCents() {
    return cents;
  }
}
