/// The screens and menus that every game has. They do not affect the rules and do not depend on JavaFX.
@NullMarked
package karst.internal.screens;

import org.jspecify.annotations.NullMarked;
