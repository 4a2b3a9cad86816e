/** Delivers a leaderboard's changes to listeners and subscribers. */
@NullMarked
package dev.topn.runtime.internal.notification;

import org.jspecify.annotations.NullMarked;
