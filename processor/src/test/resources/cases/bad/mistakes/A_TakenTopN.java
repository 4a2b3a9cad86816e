package mistakes;

class A_TakenTopN {}
