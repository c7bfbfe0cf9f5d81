// What C++ asks of a browser. Only the web build has these; src/web/page holds the other side.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include <nlohmann/json.hpp>

#include "fieldwalk/base/image.hpp"

namespace fieldwalk {

/// Calls a method of the page's or the worker's host object. What it throws comes out as std::runtime_error.
nlohmann::json callHostWith(const char* method, const nlohmann::json& arguments);

template <typename... Arguments>
nlohmann::json callHost(const char* method, const Arguments&... arguments) {
    return callHostWith(method, nlohmann::json::array({nlohmann::json(arguments)...}));
}

/// An argument that arrives as a Uint8Array over these very bytes, good until the call returns.
nlohmann::json lent(std::string_view bytes);

/// Hands the files to the user; several go as one zip, with the stem of `asked`.
void download(std::span<const std::filesystem::path> files, std::filesystem::path asked = {});

/// Work in a worker that starts with a copy of this program's memory, as after `fork`. So it may use whatever
/// the caller could, but for OpenGL objects and files, and nothing that it changes comes back.
class ForkedWork {
public:
    /// The worker gets copies of `files` too.
    explicit ForkedWork(const std::function<void()>& work, std::span<const std::filesystem::path> files = {});
    ForkedWork(const ForkedWork&) = delete;
    ForkedWork& operator=(const ForkedWork&) = delete;
    /// Stops it at once.
    ~ForkedWork();

    // For the work to call.
    static void send(std::string_view message);
    static void sendImage(const Image& image);
    static void report(double share);

    struct Status {
        double progress = 0;
        bool ended = false;
        std::string failure;  ///< what the work threw, or why the worker died
    };
    Status status() const;
    /// The oldest message not yet taken.
    std::optional<std::string> receive();
    std::optional<Image> receiveImage();

private:
    int id_;
};

}  // namespace fieldwalk
