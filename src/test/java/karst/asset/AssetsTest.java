package karst.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import karst.files.Content;
import karst.files.ContentFile;
import karst.jobs.Batch;
import karst.jobs.Jobs;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/// Tests the sharing, reference counting and hot reloading of assets.
class AssetsTest {
    @TempDir
    Path tempDirectory;

    private final List<String> events = new CopyOnWriteArrayList<>();
    private final Jobs jobs = new Jobs(2);
    private final Kind<String> textKind = new Kind<>() {
        @Override
        public List<String> files(Content content, String name) {
            return List.of(name);
        }

        @Override
        public String decode(List<ContentFile> files) {
            events.add("decoded on " + Thread.currentThread().getName().replaceAll("-[0-9]+", ""));
            return files.getFirst().parseJson().asString();
        }

        @Override
        public void release(String text) {
            events.add("released " + text);
        }
    };
    private Assets assets;

    @BeforeEach
    void createAssets() throws IOException {
        Files.writeString(tempDirectory.resolve("a"), "1");
        assets = new Assets(Content.in(tempDirectory), jobs);
    }

    @AfterEach
    void closeJobs() {
        jobs.close();
    }

    @Test
    void sharesAssetAndReleasesItWithLastHandle() {
        Handle<String> first = assets.acquire(textKind, "a");
        Handle<String> second = assets.acquire(textKind, "A");
        Handle.Weak<String> weak = first.weak();
        assertThat(first.get()).isSameAs(second.get());
        first.close();
        first.close();
        weak.upgrade().orElseThrow().close();
        assertThat(events).containsExactly("decoded on karst-default");
        second.close();
        assertThat(events).containsExactly("decoded on karst-default", "released 1");
        assertThat(weak.upgrade()).isEmpty();
        assertThatThrownBy(first::get).isInstanceOf(IllegalStateException.class);
    }

    @Test
    void concurrentOwnersReleaseEachLoadExactlyOnce() {
        Batch batch = new Batch();
        for (int thread = 0; thread < 4; thread++) {
            batch.add(jobs.queue("owners", 4).submitRunnable(() -> {
                for (int i = 0; i < 500; i++) {
                    try (Handle<String> handle = assets.acquire(textKind, "a")) {
                        handle.weak().upgrade().orElseThrow().close();
                        assertThat(i % 2 == 0 ? "1" : handle.get()).isEqualTo("1");
                    }
                }
            }));
        }
        batch.await();
        jobs.close();
        assertThat(events.stream().filter(event -> event.startsWith("released")).count())
                .isPositive()
                .isEqualTo(events.size() / 2);
    }

    @Test
    void reloadsStableFileAndReportsInvalidFileOnce() throws IOException {
        try (Handle<String> handle = assets.acquire(textKind, "a")) {
            assertThat(handle.get()).isEqualTo("1");
            Files.writeString(tempDirectory.resolve("a"), "\"half");
            List<String> errors = new ArrayList<>();
            IntStream.range(0, 4).forEach(_ -> assets.reloadChanged(errors::add));
            assertThat(errors).singleElement().asString().contains("a:1");
            Files.writeString(tempDirectory.resolve("a"), "22");
            assets.reloadChanged(errors::add);
            assertThat(handle.get()).isEqualTo("1");
            assets.reloadChanged(errors::add);
            assertThat(handle.get()).isEqualTo("22");
            assertThat(events).endsWith("released 1");
        }
    }
}
