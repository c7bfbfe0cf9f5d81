// Copies of unsaved work, which outlive a crash, a kill or a logout.
#pragma once

#include <filesystem>
#include <optional>

#include "model/document/document.hpp"

namespace fieldwalk::viewer {

/// A copy that another run left behind.
struct LostWork {
    std::filesystem::path copy;
    std::filesystem::path original;  ///< empty for a scene that had no file

    Scene read() const;
    /// Whether the original has been written since the copy was.
    bool isOutdated() const;
    void discard() const;
};

class Recovery {
public:
    static constexpr double kInterval = 2;  ///< seconds between copies

    /// With no folder, nothing is kept.
    explicit Recovery(std::filesystem::path folder = {});

    /// Under XDG_STATE_HOME.
    static std::filesystem::path usualFolder();

    /// Keeps this run's copy in step with the document; there is none while all is saved. `now` is in
    /// seconds.
    void follow(const Document& document, double now);
    /// For when the user has saved the work or given it up.
    void drop();
    std::optional<LostWork> newestLostWork() const;

private:
    std::filesystem::path folder_;
    std::optional<Scene> kept_;
    double keptAt_ = 0;
};

}  // namespace fieldwalk::viewer
