enum ties {
  ONE
}
