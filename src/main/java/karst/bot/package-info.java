/// Automated players and the headless runs that they play.
@NullMarked
package karst.bot;

import org.jspecify.annotations.NullMarked;
