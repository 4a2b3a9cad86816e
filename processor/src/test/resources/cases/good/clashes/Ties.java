package clashes;

enum Ties {
  ONE
}
