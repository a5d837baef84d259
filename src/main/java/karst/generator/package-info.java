/// Level generators. A [karst.generator.LevelGenerator] draws a floor plan, and shared steps seal it, connect it and
/// place the stairs. This package needs neither a window nor the ECS.
@NullMarked
package karst.generator;

import org.jspecify.annotations.NullMarked;
