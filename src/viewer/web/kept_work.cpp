#include "web/kept_work.hpp"

#include <fmt/format.h>

#include "fieldwalk/io/browser.hpp"
#include "fieldwalk/io/files.hpp"
#include "fieldwalk/io/scene_sources.hpp"

namespace fieldwalk::viewer {

KeptWork::KeptWork(Studio& studio) : studio_(studio) {
    const nlohmann::json start = callHost("start");
    if (start.contains("problem")) studio.notices.warn(start["problem"], Topic::SceneFile);
    if (start.contains("link"))
        showsLink_ =
            studio.attempt([&] { studio.document.open(start["link"].get<std::string>()); }, Topic::SceneFile);
    if (start.contains("work")) studio.attempt([&] { open(start["work"]); }, Topic::SceneFile);
    studio.chooseFirstPanel();
    studio.offerToFindClip();
    kept_ = studio.scene();
    keptPath_ = studio.document.path();
    keptDirty_ = studio.document.dirty();
    offerOtherWork();
}

void KeptWork::open(const nlohmann::json& record) {
    Document& document = studio_.document;
    const std::filesystem::path path = record["name"].get<std::string>();
    const Scene scene = parseScene(record["text"].get<std::string>(), path.empty() ? "the kept scene" : path);
    if (!path.empty()) writeFile(path, record["saved"].get<std::string>());
    if (record["dirty"]) return document.restore(scene, path, false);
    if (!path.empty()) document.open(path);
    document.look(scene.camera);
}

void KeptWork::offerOtherWork() {
    const nlohmann::json other = callHost("takeOtherWork");
    if (other.is_null()) return;
    const Action discard = [this, id = other["id"]] {
        callHost("dropWork", id);
        offerOtherWork();
    };
    const Action restore = [this, other, discard] {
        if (!studio_.attempt([&] { open(other); }, Topic::Recovery)) return;
        studio_.offerToFindClip();
        follow(true);
        discard();
    };
    const std::string name = other["name"];
    studio_.notices.post(
        {fmt::format("This browser also has unsaved edits to {}.", name.empty() ? "an untitled scene" : name),
         true, "Open them", [this, restore] { studio_.unlessUnsaved(restore); }, "Discard", discard},
        Topic::Recovery);
}

void KeptWork::follow(bool atOnce) {
    // A closing page cannot wait for the studio, so this is less than a hand takes to close it.
    constexpr std::chrono::milliseconds kInterval(150);
    const auto now = std::chrono::steady_clock::now();
    if (!atOnce && now - keptAt_ < kInterval) return;
    const Document& document = studio_.document;
    showsLink_ &= !document.dirty() && document.path() == keptPath_;
    if (showsLink_ ||
        (document.scene() == kept_ && document.path() == keptPath_ && document.dirty() == keptDirty_))
        return;
    // First, so that a failure is told once for each edit.
    keptAt_ = now;
    kept_ = document.scene();
    keptPath_ = document.path();
    keptDirty_ = document.dirty();
    try {
        const std::vector<std::filesystem::path> clips = filesReadBy(kept_);
        callHost("keepWork", nlohmann::json{{"name", keptPath_.string()},
                                            {"text", formatScene(kept_, "kept.toml", document.origin())},
                                            {"saved", document.origin().text},
                                            {"dirty", keptDirty_},
                                            {"files", std::vector<std::string>(clips.begin(), clips.end())}});
    } catch (const std::exception& error) {
        studio_.notices.warn(
            fmt::format("Your work will not outlast this page, so save it: {}", error.what()),
            Topic::Recovery);
    }
}

void KeptWork::copyLink() {
    // Keeping comes first, since it takes an outdated link out of the address.
    follow(true);
    callHost("copyLink", formatScene(studio_.scene(), "link.toml"));
    if (!filesReadBy(studio_.scene()).empty())
        studio_.notices.warn("Link copied. Clips do not fit in a link, so send their files with it.");
    else
        studio_.notices.tell("Link copied");
}

}  // namespace fieldwalk::viewer
