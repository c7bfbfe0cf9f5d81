#pragma once

#include <functional>
#include <map>
#include <string>

namespace fieldwalk::viewer {

/// A notice replaces the last one on its topic.
enum class Topic { Shaders, Recovery, Clip, SceneFile, General };

struct Notice {
    std::string text;
    bool problem = false;  ///< stays until it is dismissed or mended; the others fade
    std::string remedyLabel;
    std::function<void()> remedy;
    std::string otherLabel;  ///< of a second choice, where there is one
    std::function<void()> other;
    double age = 0;  ///< seconds
};

/// The messages shown over the picture.
class Notices {
public:
    static constexpr double kLifetime = 4;  ///< seconds

    void tell(std::string text, Topic topic = Topic::General) { all_[topic] = {std::move(text)}; }
    void warn(std::string text, Topic topic = Topic::General) { all_[topic] = {std::move(text), true}; }
    void post(Notice notice, Topic topic) { all_[topic] = std::move(notice); }
    void dismiss(Topic topic) { all_.erase(topic); }
    const std::map<Topic, Notice>& all() const { return all_; }

    void age(double seconds) {
        for (auto& entry : all_) entry.second.age += seconds;
        std::erase_if(
            all_, [](const auto& entry) { return !entry.second.problem && entry.second.age > kLifetime; });
    }

private:
    std::map<Topic, Notice> all_;
};

}  // namespace fieldwalk::viewer
