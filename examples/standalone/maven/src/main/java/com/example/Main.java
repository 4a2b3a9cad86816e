package com.example;

import java.util.List;

public final class Main {
  void main() {
    List<Course> courses =
        List.of(
            new Course("Java", 2012, 20000),
            new Course("dotNET", 2012, 5000),
            new Course("dotNET", 2013, 48000),
            new Course("Java", 2013, 30000));
    IO.println(CourseTopN.maxBy(courses, Course::year));
  }
}
