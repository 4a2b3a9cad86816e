package com.example;

import java.util.List;

public final class Shop {
  void main() {
    List<Rating> ratings = List.of(new Rating("tea", 3), new Rating("tea", 5));
    List<Purchase> purchases = List.of(new Purchase("c1", 250), new Purchase("c1", 900));
    IO.println(RatingTopN.maxBy(ratings, Rating::stars));
    IO.println(PurchaseTopN.maxBy(purchases, Purchase::getCents));
  }
}
