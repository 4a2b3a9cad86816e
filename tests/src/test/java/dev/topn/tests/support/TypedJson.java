package dev.topn.tests.support;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import tools.jackson.databind.DefaultTyping;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.jsontype.BasicPolymorphicTypeValidator;

/** Jackson with default typing, as a cache configures it. */
public enum TypedJson {
  JACKSON_3 {
    @Override
    public String write(Object value) {
      return createMapper(DefaultTyping.NON_FINAL).writeValueAsString(value);
    }

    @Override
    public Object read(String json) {
      return createMapper(DefaultTyping.NON_FINAL).readValue(json, Object.class);
    }
  },
  JACKSON_2 {
    @Override
    public String write(Object value) throws IOException {
      return createJackson2Mapper().writeValueAsString(value);
    }

    @Override
    public Object read(String json) throws IOException {
      return createJackson2Mapper().readValue(json, Object.class);
    }
  };

  public abstract String write(Object value) throws IOException;

  public abstract Object read(String json) throws IOException;

  public static JsonMapper createMapper(DefaultTyping typing) {
    return JsonMapper.builder()
        .activateDefaultTyping(
            BasicPolymorphicTypeValidator.builder()
                .allowIfSubType("dev.topn.")
                .allowIfSubType("java.")
                .build(),
            typing,
            JsonTypeInfo.As.PROPERTY)
        .build();
  }

  private static ObjectMapper createJackson2Mapper() {
    return new ObjectMapper()
        .activateDefaultTyping(
            com.fasterxml.jackson.databind.jsontype.BasicPolymorphicTypeValidator.builder()
                .allowIfSubType("dev.topn.")
                .allowIfSubType("java.")
                .build(),
            ObjectMapper.DefaultTyping.NON_FINAL,
            JsonTypeInfo.As.PROPERTY);
  }
}
