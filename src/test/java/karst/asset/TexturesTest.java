package karst.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import karst.files.BadInput;
import karst.files.Content;
import karst.jobs.Jobs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import testgame.TestGame;

/// Tests the loading of sprite sheets.
class TexturesTest {
    @TempDir
    Path tempDirectory;

    private Path pngFile;
    private Path jsonFile;

    @BeforeEach
    void copyMinerTexture() throws IOException {
        Path textureDirectory = Files.createDirectory(tempDirectory.resolve("textures"));
        pngFile = Files.copy(
                TestGame.CONTENT_DIRECTORY.resolve("textures/miner.png"), textureDirectory.resolve("miner.png"));
        jsonFile = Files.copy(
                TestGame.CONTENT_DIRECTORY.resolve("textures/miner.json"), textureDirectory.resolve("miner.json"));
    }

    @Test
    void loadsSheetOnceAndSlicesFrames() throws IOException {
        Textures textures = createTextures();
        Sheet sheet = textures.sheet("miner");
        Files.delete(pngFile);
        assertThat(textures.sheet("miner")).isSameAs(sheet);
        assertThat(sheet.getSprites("moving"))
                .hasSize(4)
                .allMatch(sprite -> sprite.image().getWidth() == 16 && sprite.originX() == 8);
    }

    @Test
    void reportsMissingTexturePath() throws IOException {
        Files.delete(pngFile);
        assertThatThrownBy(() -> createTextures().loadSheets("miner"))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith(pngFile + ": cannot be read");
    }

    @Test
    void reportsInvalidMetadataWithLineNumber() throws IOException {
        Files.writeString(jsonFile, "{\"size\": [16, 16],\n\"frames\": {\n\"idle\": [0, 99]}}");
        assertThatThrownBy(() -> createTextures().sheet("miner"))
                .hasMessage(jsonFile + ":3: \"idle\" must be an integer from 0 to 9, not '99'.");
        Files.writeString(jsonFile, "{\"size\": [15, 16], \"frames\": {}}");
        assertThatThrownBy(() -> createTextures().sheet("miner"))
                .hasMessageContaining("does not divide the texture's 160x16");
        Files.writeString(jsonFile, "{\"size\": [16, 16], \"frames\": {}}");
        assertThatThrownBy(() -> createTextures().sheet("miner").getSprite("idle"))
                .hasMessageContaining("has no \"idle\"");
    }

    private Textures createTextures() {
        return new Textures(new Assets(Content.in(tempDirectory), new Jobs(0)));
    }

    @Test
    void preloadingStartsAtFrame60AndLoadsEverySheet() {
        Content content = TestGame.createContent().withFingerprinting();
        Textures textures = new Textures(new Assets(content, new Jobs(0)));

        IntStream.range(0, 59).forEach(_ -> textures.loadAhead());
        assertThat(content.getFingerprints()).isEmpty();
        IntStream.range(0, 300).forEach(_ -> textures.loadAhead());
        assertThat(content.getFingerprints()).containsKeys("textures/bat.png", "textures/water.png");
    }
}
