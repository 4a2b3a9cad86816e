package dev.topn.tests.serialization;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import dev.topn.runtime.Accumulator;
import dev.topn.runtime.Ties;
import dev.topn.tests.Leagues;
import dev.topn.tests.Leagues.Player;
import dev.topn.tests.support.Serial;
import java.io.IOException;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import org.junit.jupiter.api.Test;

/** An accumulator is deserialized unchanged, or is rejected with the cause. */
class StoredGraphsTest {
  static final class Club implements Serializable {
    private static final long serialVersionUID = 1L;

    final Accumulator<Member, String> best =
        StoredGraphsTest_MemberTopN.highest().accumulator(2, Ties.FIRST);
    transient int sizeWhenRead;

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
      in.defaultReadObject();
      sizeWhenRead = best.result().size();
    }
  }

  record Member(@GroupBy String team, @OrderBy int points, Club club) implements Serializable {}

  @Test
  void cyclicGraph_anyRoot_roundTrips() throws Exception {
    Player ann = Leagues.createTopPlayer();

    Leagues.assertIntact(Serial.copy(ann).league.best);
    Leagues.assertIntact(Serial.copy(ann.league).best);
    Leagues.assertIntact(Serial.copy(ann.league.best));
  }

  @Test
  void owner_usesStateInReadObject_succeeds() throws Exception {
    Club club = new Club();
    club.best.add(new Member("red", 1, club));

    assertThat(Serial.copy(club).sizeWhenRead).isOne();
  }

  @Test
  void recordAsRootOfCycle_isRejected() {
    Member member = new Member("red", 1, new Club());
    member.club().best.add(member);

    assertThatThrownBy(() -> Serial.copy(member)).hasMessageContaining("a record that refers back");
  }

  @Test
  void serialize_keyChanged_isRejectedAndLosesNothing() {
    Player ann = Leagues.createTopPlayer();
    ann.team = "blue";

    assertThatThrownBy(() -> Serial.write(ann))
        .isInstanceOf(InvalidObjectException.class)
        .hasMessageContaining("a row has changed since it was added");
    ann.team = "red";
    assertThat(ann.league.best.result()).hasToString("{red=[ann, bob]}");
  }

  @Test
  void serialize_orderValueChanged_isRejected() {
    Player ann = Leagues.createTopPlayer();
    ann.league.points.put("ann", 1);

    assertThatThrownBy(() -> Serial.write(ann))
        .isInstanceOf(InvalidObjectException.class)
        .hasMessageContaining("a row has changed since it was added");
  }
}
