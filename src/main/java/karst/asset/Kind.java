package karst.asset;

import java.util.List;
import karst.files.Content;
import karst.files.ContentFile;

/// Defines how one type of asset is located, decoded and released. Its methods may be called on any thread.
public interface Kind<T> {
    /// Returns the paths, within `content`, of the files that make up the asset `name`.
    List<String> files(Content content, String name);

    /// Decodes an asset from `files`, which are in the order that [#files] returned.
    /// @throws karst.files.BadInput if a file is invalid
    T decode(List<ContentFile> files);

    /// Frees `asset`. It is called once for each decoded asset, when the last handle is closed or a reload replaces it.
    default void release(T asset) {}

    /// Checks that the reloaded asset `replacement` can be used instead of `current`.
    /// @throws karst.files.BadInput if it cannot
    default void checkReplacement(T current, T replacement) {}
}
