package dev.topn.tests.mutation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Ties;
import dev.topn.tests.support.Samples;
import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import jakarta.persistence.MappedSuperclass;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import org.hibernate.SessionFactory;
import org.hibernate.cfg.Configuration;
import org.hibernate.proxy.HibernateProxy;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Entities, half of them lazy proxies, are ranked as H2's own window functions rank their rows. */
class HibernateTest {
  private static final int SALES = 300;

  @MappedSuperclass
  public abstract static class Regional {
    @GroupBy protected String region;

    public String getRegion() {
      return region;
    }
  }

  @Entity(name = "Sale")
  public static class Sale extends Regional {
    @Id int id;

    @OrderBy(1)
    protected OffsetDateTime closed;

    @OrderBy(2)
    Integer total;

    public int getId() {
      return id;
    }

    public OffsetDateTime getClosed() {
      return closed;
    }

    Integer getTotal() {
      return total;
    }
  }

  @Entity(name = "Invoice")
  public static class Invoice {
    @Id int id;

    @ManyToOne(fetch = FetchType.LAZY)
    Sale sale;
  }

  private static SessionFactory database;

  @BeforeAll
  static void fill() {
    database =
        new Configuration()
            .addAnnotatedClasses(Sale.class, Invoice.class)
            .setProperty("jakarta.persistence.jdbc.url", "jdbc:h2:mem:sales")
            .setProperty("hibernate.hbm2ddl.auto", "create")
            .buildSessionFactory();
    Random random = new Random(1);
    database.inTransaction(session -> {
      for (int id = 0; id < SALES; id++) {
        Sale sale = new Sale();
        sale.id = id;
        sale.region = Samples.pick(random, "north", "south", null);
        sale.closed =
            Samples.orNull(
                random,
                Instant.ofEpochSecond(3600L * random.nextInt(6))
                    .atOffset(ZoneOffset.ofHours(random.nextInt(-5, 6))));
        sale.total = Samples.orNull(random, random.nextInt(3));
        session.persist(sale);
        if (random.nextBoolean()) {
          Invoice invoice = new Invoice();
          invoice.id = id;
          invoice.sale = sale;
          session.persist(invoice);
        }
      }
    });
  }

  @AfterAll
  static void close() {
    database.close();
  }

  @ParameterizedTest
  @CsvSource({
    "FIRST, row_number, ', id'",
    "LAST, row_number, ', id DESC'",
    "RANK, rank, ''",
    "DENSE_RANK, dense_rank, ''"
  })
  void lazyProxies_rankAsTheirEntities(Ties ties, String function, String tieBreak) {
    database.inSession(session -> {
      assertThat(session.createQuery("from Invoice", Invoice.class).list()).isNotEmpty();
      List<Sale> sales = session.createQuery("from Sale order by id", Sale.class).list();
      assertThat(sales).filteredOn(HibernateProxy.class::isInstance).hasSizeBetween(100, 200);
      assertThat(
              sales.stream()
                  .map(Sale::getClosed)
                  .filter(Objects::nonNull)
                  .map(OffsetDateTime::getOffset)
                  .distinct())
          .hasSize(11);

      for (int n : List.of(1, 3, 20)) {
        for (String direction : List.of("DESC", "ASC")) {
          String sql =
              """
              SELECT id FROM (SELECT id, %1$s() OVER (PARTITION BY region
                ORDER BY closed %2$s NULLS LAST, total %2$s NULLS LAST %3$s) AS place FROM Sale)
              WHERE place <= %4$s
              """
                  .formatted(function, direction, tieBreak, n);
          Map<String, List<Sale>> actual =
              direction.equals("DESC")
                  ? HibernateTest_SaleTopN.top(sales, n, ties)
                  : HibernateTest_SaleTopN.bottom(sales, n, ties);

          assertThat(actual.values().stream().flatMap(List::stream).map(Sale::getId))
              .containsExactlyInAnyOrderElementsOf(
                  session.createNativeQuery(sql, Integer.class).list());
        }
      }
    });
  }
}
