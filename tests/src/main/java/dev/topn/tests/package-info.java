/** What the tests of several modules share. */
@NullMarked
package dev.topn.tests;

import org.jspecify.annotations.NullMarked;
