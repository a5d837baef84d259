package karst.jobs;

/// Runs blocking calls to completion despite interrupts, because returning early would lose a result or leak a thread.
final class Uninterruptibles {
    /// A blocking call that can be interrupted.
    interface BlockingCall {
        void run() throws InterruptedException;
    }

    private Uninterruptibles() {}

    /// Retries `call` until it returns without being interrupted, and then restores the interrupt flag of the thread.
    static void awaitUninterruptibly(BlockingCall call) {
        boolean interrupted = false;
        while (true) {
            try {
                call.run();
                break;
            } catch (InterruptedException _) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
