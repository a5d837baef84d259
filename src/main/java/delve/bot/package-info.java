/// The bots that play Delve.
@NullMarked
package delve.bot;

import org.jspecify.annotations.NullMarked;
