/// Runs that are being played, recorded, replayed or exported, and the directory that stores them.
@NullMarked
package karst.internal.session;

import org.jspecify.annotations.NullMarked;
