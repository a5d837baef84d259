/// Reads content files with errors that name the file and line, and writes files atomically or append-only.
@NullMarked
package karst.files;

import org.jspecify.annotations.NullMarked;
