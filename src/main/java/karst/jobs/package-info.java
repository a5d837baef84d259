/// Runs tasks on named queues of worker threads. Job scheduling may affect timing but never the result of a simulation.
@NullMarked
package karst.jobs;

import org.jspecify.annotations.NullMarked;
