// A browser has no files to come back to, so the document itself is kept from one visit to the next.
#pragma once

#include <nlohmann/json.hpp>

#include "model/studio.hpp"

namespace fieldwalk::viewer {

class KeptWork {
public:
    /// Opens what the address holds, or else what was kept, and offers any other unsaved work.
    explicit KeptWork(Studio& studio);

    /// Keeps the document if it has changed; while it goes on changing, only now and then unless `atOnce`.
    void follow(bool atOnce);
    void copyLink();

private:
    void open(const nlohmann::json& record);
    void offerOtherWork();

    Studio& studio_;
    bool showsLink_ = false;  ///< and nothing has been done to it, so there is nothing to keep
    Scene kept_;
    std::filesystem::path keptPath_;
    bool keptDirty_ = false;
    std::chrono::steady_clock::time_point keptAt_;
};

}  // namespace fieldwalk::viewer
