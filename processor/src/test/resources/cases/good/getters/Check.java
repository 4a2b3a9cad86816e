package getters;

import dev.topn.annotations.GroupBy;
import dev.topn.annotations.OrderBy;
import java.util.List;

// Prints: [Key[active=true, isOpen=false, xPos=1, yPos=2, fluent=3, default_=4, URL=u]] Optional[SATURN] Optional[b]
public class Check {
  static class Bean {
    @GroupBy(1)
    private boolean active = true;

    @GroupBy(2)
    private boolean isOpen;

    @GroupBy(3)
    private int xPos = 1;

    @GroupBy(4)
    private int yPos = 2;

    @GroupBy(5)
    private int fluent = 3;

    boolean isActive() {
      return active;
    }

    boolean isOpen() {
      return isOpen;
    }

    int getXPos() {
      return xPos;
    }

    int getyPos() {
      return yPos;
    }

    int fluent() {
      return fluent;
    }

    @GroupBy(7)
    String getURL() {
      return "u";
    }

    @GroupBy(6)
    int getDefault() throws IllegalStateException {
      return 4;
    }

    @OrderBy
    protected double computed() {
      return xPos * 0.5;
    }
  }

  enum Planet {
    EARTH(1),
    SATURN(274);

    @OrderBy final int moons;

    Planet(int moons) {
      this.moons = moons;
    }
  }

  interface Cells {
    @OrderBy
    static String second(String[] cells) {
      return cells[1];
    }
  }

  public static Object run() {
    return Check_BeanTopN.maxBy(List.of(new Bean())).keySet()
        + " "
        + Check_PlanetTopN.maxBy(List.of(Planet.values()))
        + " "
        + Check_CellsTopN.maxBy(
            List.of(new String[] {"z", "a"}, new String[] {"y", "b"}), cells -> cells[1]);
  }
}
