package clashes;

@SuppressWarnings("JavaLangClash")
class Override {}
