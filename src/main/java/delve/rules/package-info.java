/// The components and services that all of Delve's rules share. The rules do not depend on the view.
///
/// Each package of the rules depends only on those before it in this order: `delve.rules`, `items`, `terrain`,
/// `combat`, then `ai` and `player`, and finally `plugin`, which is the entry point.
@NullMarked
package delve.rules;

import org.jspecify.annotations.NullMarked;
