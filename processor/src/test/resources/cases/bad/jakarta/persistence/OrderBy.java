package jakarta.persistence;

public @interface OrderBy {}
