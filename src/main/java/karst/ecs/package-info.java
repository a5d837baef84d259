/// The entity component system. Components, resources and events are all declared as records.
@NullMarked
package karst.ecs;

import org.jspecify.annotations.NullMarked;
