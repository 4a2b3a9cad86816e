package clashes;

record Map() {}
