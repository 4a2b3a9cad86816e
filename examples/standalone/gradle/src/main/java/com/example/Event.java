package com.example;

import dev.topn.annotations.GroupBy;

public abstract class Event {
  @GroupBy private final String customer;

  protected Event(String customer) {
    this.customer = customer;
  }

  public String getCustomer() {
    return customer;
  }
}
