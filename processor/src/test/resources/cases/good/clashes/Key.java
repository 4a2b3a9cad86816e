package clashes;

record Key(int id) {}
