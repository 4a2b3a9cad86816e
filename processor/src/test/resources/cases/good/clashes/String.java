package clashes;

@SuppressWarnings("JavaLangClash")
class String {}
