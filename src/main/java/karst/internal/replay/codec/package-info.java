/// Delta-encodes and decodes sequences of snapshots. The format is specified in docs/run-format.md.
@NullMarked
package karst.internal.replay.codec;

import org.jspecify.annotations.NullMarked;
